// Generated from the registry. Do not edit.
#![allow(non_snake_case, unused_imports, rustdoc::all, clippy::all)]

mod accelerator;
mod activations;
mod arithmetic;
mod autograd;
mod cached_recurrent;
mod comparison;
mod complex_numbers;
mod conversion;
mod creation;
mod custom_kernels;
mod fft;
mod foreach;
mod indexing;
mod initialisers;
mod joining;
mod layers;
mod linalg;
mod losses;
mod optimizers;
mod plan;
mod products;
mod random;
mod recurrent;
mod reductions;
mod resampling;
mod runtime;
mod rwkv7;
mod sorting;
mod special;
mod squared_relu;
mod tensor;
mod transcendental;
mod view_copies;
mod views;
mod weights;
