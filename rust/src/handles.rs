//! The owning handles, other than the tensor.

use std::slice;

use crate::call::{FromRaw, Output, Raw, Text};
use crate::{sys, Error, Result};

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident, $c:ident, $free:ident) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name(*mut sys::$c);

        // The library locks what can change in each of these.
        unsafe impl Send for $name {}
        unsafe impl Sync for $name {}

        impl Drop for $name {
            fn drop(&mut self) {
                unsafe { sys::$free(self.0) }
            }
        }

        impl Raw for &$name {
            type C = *mut sys::$c;
            fn raw(self) -> Self::C {
                self.0
            }
        }

        impl FromRaw<*mut sys::$c> for $name {
            unsafe fn from_raw(raw: *mut sys::$c) -> Result<Self> {
                Ok(Self(raw))
            }
        }
    };
}

handle! {
    /// A source of random numbers, from [`Tensor::generator_new`](crate::Tensor::generator_new).
    Generator, opsmith_generator, opsmith_generator_free
}

handle! {
    /// Parameters and their state, as from [`Tensor::optimizer_adam`](crate::Tensor::optimizer_adam).
    Optimizer, opsmith_optimizer, opsmith_optimizer_free
}

handle! {
    /// A whole function with its constants and its state, as from a plan's file.
    Plan, opsmith_plan, opsmith_plan_free
}

handle! {
    /// An open weights file, from [`Tensor::weights_open`](crate::Tensor::weights_open).
    Weights, opsmith_weights, opsmith_weights_free
}

impl Weights {
    /// A tensor's sizes, without reading it.
    pub fn shape(&self, name: &str) -> Result<Vec<i64>> {
        let name = Text::new(Some(name))?;
        let mut sizes = Output::new();
        unsafe {
            Error::check(sys::opsmith_weights_shape(
                self.0,
                name.as_ptr(),
                sizes.slot(),
            ))?;
            sizes.take()
        }
    }
}

impl FromRaw<sys::opsmith_extents> for Vec<i64> {
    unsafe fn from_raw(raw: sys::opsmith_extents) -> Result<Self> {
        Ok(match raw.length {
            0 => Vec::new(),
            length => slice::from_raw_parts(raw.data, length as usize).to_vec(),
        })
    }
}
