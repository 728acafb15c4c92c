//! PyTorch's kernels and autograd through opsmith's C ABI.
//!
//! ```
//! use opsmith::{Result, Tensor};
//!
//! # fn main() -> Result<()> {
//! let w = Tensor::from_slice(&[1f32, 2.], &[2])?;
//! w.requires_grad_(true)?;
//! let loss = (&w * &w + &w)?.sum_with().call()?;
//! loss.backprop()?;
//! assert_eq!(w.get_grad()?.unwrap().to_vec::<f32>()?, [3., 5.]);
//! # Ok(())
//! # }
//! ```
//!
//! Each op is a function of [`Tensor`], named as its C symbol is without `opsmith_`. One that has
//! defaults has a twin that ends in `_with`, which starts [a call](calls) with only the required
//! arguments. The other handles, such as [`Optimizer`] and [`Plan`], have their own functions.
//! [`executorch`] is the ExecuTorch runtime, and [`sys`] is the C ABI itself.
//!
//! # Soundness
//!
//! Tensors share memory through views and graphs, which the borrow checker cannot see. So the first
//! call turns on the library's own checks, and from then on:
//!
//! - Each call locks the storages and the graphs that it can reach, and readers share a lock. That
//!   makes every handle `Send` and `Sync`, and lets threads train separate models at once. A few
//!   calls, such as [`Tensor::set_data`], wait for all others and run alone.
//! - No code of yours runs under those locks. A hook may call anything, and so may a `Drop`.
//! - No result has memory that was never written.
//! - A backward pass fails if indices that it saved have been written, through any alias.
//!
//! No function hands out a reference into a tensor, and one that takes a raw pointer is `unsafe`.
//! The manual's page on safety has the whole argument, and what it does not cover: some faults of
//! libtorch, and damaged ExecuTorch programs.
#![warn(missing_docs)]

mod arrays;
mod autograd;
#[doc(hidden)]
pub mod call;
mod error;
pub mod executorch;
mod index;
mod operators;
#[rustfmt::skip]
#[path = "generated/ops/mod.rs"]
mod ops;
mod plan;
mod scopes;
#[rustfmt::skip]
#[path = "generated/sys.rs"]
pub mod sys;
mod tensor;
mod values;

pub use arrays::Element;
pub use autograd::{differentiable, Context};
pub use error::{Error, Result};
pub use index::{Index, Subscript};
pub use ops::*;
pub use scopes::{autocast, inference_mode, no_grad, with_settings};
pub use tensor::Tensor;
pub use values::{Device, Scalar};
