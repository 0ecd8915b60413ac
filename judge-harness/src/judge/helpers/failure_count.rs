//! How often something went wrong with a helper, and how it did the first time.

#[derive(Clone, Default)]
pub struct FailureCount {
    pub count: usize,
    pub first: String,
}

impl FailureCount {
    pub fn add(&mut self, description: String) {
        if self.count == 0 {
            self.first = description;
        }
        self.count += 1;
    }
}
