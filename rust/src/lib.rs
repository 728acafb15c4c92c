//! PyTorch's kernels and autograd through opsmith's C ABI.
//!
//! [`Tensor`] has one method for each function of the registry, named as its C symbol is. [`sys`]
//! is the C ABI itself.
//!
//! # Threads
//!
//! Tensors share memory through views and handles, which the borrow checker cannot see. So every
//! call takes one process-wide lock: exclusive if its entry's effects let it change a tensor or a
//! setting, as in-place ops and `backward` do, and otherwise shared. That is what makes `Tensor`
//! both `Send` and `Sync`.

#[doc(hidden)]
pub mod call;
#[rustfmt::skip]
#[path = "../../generated/rust/enums.rs"]
mod enums;
mod error;
mod handles;
#[rustfmt::skip]
#[path = "../../generated/rust/ops/mod.rs"]
mod ops;
#[rustfmt::skip]
#[path = "../../generated/rust/sys.rs"]
pub mod sys;
mod tensor;
mod values;

pub use enums::*;
pub use error::{Error, Result};
pub use handles::{Generator, Optimizer, Plan, Weights};
pub use tensor::{no_grad, Element, Tensor};
pub use values::{Device, Scalar};
