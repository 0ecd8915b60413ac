//! The engine for generators with dice.

pub mod protocol;
pub mod shape;
pub mod shrink;
pub mod steering;
