//! The rules that this repository keeps itself.

mod layers;
mod repository;
