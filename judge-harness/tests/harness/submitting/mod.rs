//! Making one file of a solution, and handing it over.

mod copy;
mod library;
