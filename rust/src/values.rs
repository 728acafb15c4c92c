//! Scalars and devices.

use crate::call::{FromRaw, Raw};
use crate::{sys, DeviceType, Result};

/// A number that keeps its kind, which decides how it promotes a tensor's dtype.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    /// True or false.
    Bool(bool),
    /// A signed integer.
    Int(i64),
    /// An unsigned integer.
    UInt(u64),
    /// A real number.
    Float(f64),
    /// A real part and an imaginary one.
    Complex(f64, f64),
}

impl Scalar {
    /// The value as a real number. Of a complex one, that is the real part.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => value as f64,
            Self::UInt(value) => value as f64,
            Self::Float(real) | Self::Complex(real, _) => real,
        }
    }
}

macro_rules! scalar_from {
    ($($type:ty => $kind:ident),*) => {$(
        impl From<$type> for Scalar {
            #[inline]
            fn from(value: $type) -> Self {
                Self::$kind(value.into())
            }
        }
    )*};
}
scalar_from!(bool => Bool, i32 => Int, i64 => Int, u64 => UInt, f32 => Float, f64 => Float);

impl Raw for Scalar {
    type C = sys::opsmith_scalar;
    #[inline]
    fn raw(self) -> Self::C {
        let (kind, integer, real, imag) = match self {
            Self::Bool(value) => (sys::OPSMITH_SCALAR_KIND_BOOL, value.into(), 0.0, 0.0),
            Self::Int(value) => (sys::OPSMITH_SCALAR_KIND_INT, value, 0.0, 0.0),
            Self::UInt(value) => (sys::OPSMITH_SCALAR_KIND_UINT, value as i64, 0.0, 0.0),
            Self::Float(value) => (sys::OPSMITH_SCALAR_KIND_FLOAT, 0, value, 0.0),
            Self::Complex(real, imag) => (sys::OPSMITH_SCALAR_KIND_COMPLEX, 0, real, imag),
        };
        Self::C {
            kind,
            integer,
            real,
            imag,
        }
    }
}

impl FromRaw<sys::opsmith_scalar> for Scalar {
    unsafe fn from_raw(raw: sys::opsmith_scalar) -> Result<Self> {
        Ok(match raw.kind {
            sys::OPSMITH_SCALAR_KIND_BOOL => Self::Bool(raw.integer != 0),
            sys::OPSMITH_SCALAR_KIND_INT => Self::Int(raw.integer),
            sys::OPSMITH_SCALAR_KIND_UINT => Self::UInt(raw.integer as u64),
            sys::OPSMITH_SCALAR_KIND_FLOAT => Self::Float(raw.real),
            _ => Self::Complex(raw.real, raw.imag),
        })
    }
}

/// Where a tensor lives. Without an index, it is the current device of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Device {
    /// The kind of device.
    pub kind: DeviceType,
    /// Which one of that kind.
    pub index: Option<u8>,
}

impl Device {
    /// Host memory.
    pub const CPU: Self = Self {
        kind: DeviceType::Cpu,
        index: None,
    };

    /// The CUDA device with that index.
    pub const fn cuda(index: u8) -> Self {
        Self {
            kind: DeviceType::Cuda,
            index: Some(index),
        }
    }
}

impl Raw for Device {
    type C = sys::opsmith_device;
    fn raw(self) -> Self::C {
        Self::C {
            r#type: self.kind.raw(),
            index: self.index.map_or(-1, i32::from),
        }
    }
}

impl FromRaw<sys::opsmith_device> for Device {
    unsafe fn from_raw(raw: sys::opsmith_device) -> Result<Self> {
        Ok(Self {
            kind: DeviceType::from_raw(raw.r#type)?,
            index: raw.index.try_into().ok(),
        })
    }
}
