//! Finds a size among many rolls, by its effect on how often the generator rolls.
//!
//! Few rolls are sizes, so many are changed at once. If the generator then rolls as before, one run
//! has ruled them all out. If not, each half of them gets the same test.

/// Whether changing the rolls at all these places changes the generator's rolling.
type HasEffect<'a, End> = dyn FnMut(&[usize]) -> Result<bool, End> + 'a;

/// The first of `suspects` that has an effect by itself.
pub fn first_size<End>(
    suspects: &[usize],
    has_effect: &mut HasEffect<End>,
) -> Result<Option<usize>, End> {
    if suspects.is_empty() {
        return Ok(None);
    }
    let is_among_them = has_effect(suspects)?;
    if !is_among_them {
        return Ok(None);
    }
    if let [only] = suspects {
        return Ok(Some(*only));
    }

    let (first_half, second_half) = suspects.split_at(suspects.len() / 2);
    match first_size(first_half, has_effect)? {
        Some(size) => Ok(Some(size)),
        None => first_size(second_half, has_effect),
    }
}
