//! The programs that help to judge, and what their endings mean.
//!
//! Every `helper` is built and blamed in the same way, and its `reply` is an answer, a refusal or a break.
//! A `special_judge` and an `interactor` get a `call` by a `convention`, which a trial may have to find.

mod call;
mod checker;
mod convention;
mod helper;
mod interactor;
mod reply;
mod special_judge;
mod validator;

pub use call::CallTexts;
pub use checker::{ruling_on, Checker};
pub use convention::{find_calling, Calling};
pub use helper::{FailureCount, Helper};
pub use interactor::Interactor;
pub use reply::{Break, Reply};
pub use special_judge::SpecialJudge;
pub use validator::{Validator, Validity};
