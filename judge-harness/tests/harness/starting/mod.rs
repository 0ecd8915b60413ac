//! Starting a problem, and giving it cases.

mod add;
mod importing;
mod listening;
mod naming_model;
mod new;
mod own_layout;
mod starter;
