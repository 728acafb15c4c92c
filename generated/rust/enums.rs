// Generated from the registry. Do not edit.
#![allow(unused_imports)]

use crate::call::{FromRaw, Raw};
use crate::{sys, Result};

/// The class of an error. Later releases may add members. The message of an `os` error is its
/// cause, a colon and the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ErrorKind {
    Runtime = 1,
    Value = 2,
    Type = 3,
    Index = 4,
    NotImplemented = 5,
    OutOfMemory = 6,
    Linalg = 7,
    Buffer = 8,
    Callback = 9,
    Executorch = 10,
    Os = 11,
}

impl Raw for ErrorKind {
    type C = sys::opsmith_error_code;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_error_code> for ErrorKind {
    unsafe fn from_raw(code: sys::opsmith_error_code) -> Result<Self> {
        match code {
            1 => Ok(Self::Runtime),
            2 => Ok(Self::Value),
            3 => Ok(Self::Type),
            4 => Ok(Self::Index),
            5 => Ok(Self::NotImplemented),
            6 => Ok(Self::OutOfMemory),
            7 => Ok(Self::Linalg),
            8 => Ok(Self::Buffer),
            9 => Ok(Self::Callback),
            10 => Ok(Self::Executorch),
            11 => Ok(Self::Os),
            _ => Err(crate::call::unknown_code("ErrorKind", code)),
        }
    }
}

/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DType {
    Uint8 = 0,
    Int8 = 1,
    Int16 = 2,
    Int32 = 3,
    Int64 = 4,
    Float16 = 5,
    Float32 = 6,
    Float64 = 7,
    Complex32 = 8,
    Complex64 = 9,
    Complex128 = 10,
    Bool = 11,
    Bfloat16 = 15,
    Float8E5M2 = 23,
    Float8E4M3Fn = 24,
    Float8E5M2Fnuz = 25,
    Float8E4M3Fnuz = 26,
    Uint16 = 27,
    Uint32 = 28,
    Uint64 = 29,
    Float8E8M0Fnu = 44,
    Float4E2M1FnX2 = 45,
}

impl Raw for DType {
    type C = sys::opsmith_dtype;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_dtype> for DType {
    unsafe fn from_raw(code: sys::opsmith_dtype) -> Result<Self> {
        match code {
            0 => Ok(Self::Uint8),
            1 => Ok(Self::Int8),
            2 => Ok(Self::Int16),
            3 => Ok(Self::Int32),
            4 => Ok(Self::Int64),
            5 => Ok(Self::Float16),
            6 => Ok(Self::Float32),
            7 => Ok(Self::Float64),
            8 => Ok(Self::Complex32),
            9 => Ok(Self::Complex64),
            10 => Ok(Self::Complex128),
            11 => Ok(Self::Bool),
            15 => Ok(Self::Bfloat16),
            23 => Ok(Self::Float8E5M2),
            24 => Ok(Self::Float8E4M3Fn),
            25 => Ok(Self::Float8E5M2Fnuz),
            26 => Ok(Self::Float8E4M3Fnuz),
            27 => Ok(Self::Uint16),
            28 => Ok(Self::Uint32),
            29 => Ok(Self::Uint64),
            44 => Ok(Self::Float8E8M0Fnu),
            45 => Ok(Self::Float4E2M1FnX2),
            _ => Err(crate::call::unknown_code("DType", code)),
        }
    }
}

/// How a tensor is stored. Only an embedding's gradient is ever sparse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Layout {
    Strided = 0,
    SparseCoo = 1,
}

impl Raw for Layout {
    type C = sys::opsmith_layout;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_layout> for Layout {
    unsafe fn from_raw(code: sys::opsmith_layout) -> Result<Self> {
        match code {
            0 => Ok(Self::Strided),
            1 => Ok(Self::SparseCoo),
            _ => Err(crate::call::unknown_code("Layout", code)),
        }
    }
}

/// The order of a tensor's dimensions in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MemoryFormat {
    ContiguousFormat = 0,
    PreserveFormat = 1,
    ChannelsLast = 2,
    ChannelsLast3D = 3,
}

impl Raw for MemoryFormat {
    type C = sys::opsmith_memory_format;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_memory_format> for MemoryFormat {
    unsafe fn from_raw(code: sys::opsmith_memory_format) -> Result<Self> {
        match code {
            0 => Ok(Self::ContiguousFormat),
            1 => Ok(Self::PreserveFormat),
            2 => Ok(Self::ChannelsLast),
            3 => Ok(Self::ChannelsLast3D),
            _ => Err(crate::call::unknown_code("MemoryFormat", code)),
        }
    }
}

/// A kind of device. A `meta` tensor has a shape and no data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DeviceType {
    Cpu = 0,
    Cuda = 1,
    Meta = 9,
}

impl Raw for DeviceType {
    type C = sys::opsmith_device_type;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_device_type> for DeviceType {
    unsafe fn from_raw(code: sys::opsmith_device_type) -> Result<Self> {
        match code {
            0 => Ok(Self::Cpu),
            1 => Ok(Self::Cuda),
            9 => Ok(Self::Meta),
            _ => Err(crate::call::unknown_code("DeviceType", code)),
        }
    }
}

/// How a loss combines its elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reduction {
    None = 0,
    Mean = 1,
    Sum = 2,
}

impl Raw for Reduction {
    type C = sys::opsmith_reduction;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_reduction> for Reduction {
    unsafe fn from_raw(code: sys::opsmith_reduction) -> Result<Self> {
        match code {
            0 => Ok(Self::None),
            1 => Ok(Self::Mean),
            2 => Ok(Self::Sum),
            _ => Err(crate::call::unknown_code("Reduction", code)),
        }
    }
}

/// How an embedding bag combines its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BagMode {
    Sum = 0,
    Mean = 1,
    Max = 2,
}

impl Raw for BagMode {
    type C = sys::opsmith_bag_mode;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_bag_mode> for BagMode {
    unsafe fn from_raw(code: sys::opsmith_bag_mode) -> Result<Self> {
        match code {
            0 => Ok(Self::Sum),
            1 => Ok(Self::Mean),
            2 => Ok(Self::Max),
            _ => Err(crate::call::unknown_code("BagMode", code)),
        }
    }
}

/// How grid sampling interpolates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GridMode {
    Bilinear = 0,
    Nearest = 1,
    Bicubic = 2,
}

impl Raw for GridMode {
    type C = sys::opsmith_grid_mode;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_grid_mode> for GridMode {
    unsafe fn from_raw(code: sys::opsmith_grid_mode) -> Result<Self> {
        match code {
            0 => Ok(Self::Bilinear),
            1 => Ok(Self::Nearest),
            2 => Ok(Self::Bicubic),
            _ => Err(crate::call::unknown_code("GridMode", code)),
        }
    }
}

/// What grid sampling reads outside the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GridPadding {
    Zeros = 0,
    Border = 1,
    Reflection = 2,
}

impl Raw for GridPadding {
    type C = sys::opsmith_grid_padding;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_grid_padding> for GridPadding {
    unsafe fn from_raw(code: sys::opsmith_grid_padding) -> Result<Self> {
        match code {
            0 => Ok(Self::Zeros),
            1 => Ok(Self::Border),
            2 => Ok(Self::Reflection),
            _ => Err(crate::call::unknown_code("GridPadding", code)),
        }
    }
}

/// When Euclidean distances use a matrix product, which is faster and less exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DistanceMode {
    UseMmForEuclidDistIfNecessary = 0,
    UseMmForEuclidDist = 1,
    DonotUseMmForEuclidDist = 2,
}

impl Raw for DistanceMode {
    type C = sys::opsmith_distance_mode;
    fn raw(self) -> Self::C {
        self as Self::C
    }
}

impl FromRaw<sys::opsmith_distance_mode> for DistanceMode {
    unsafe fn from_raw(code: sys::opsmith_distance_mode) -> Result<Self> {
        match code {
            0 => Ok(Self::UseMmForEuclidDistIfNecessary),
            1 => Ok(Self::UseMmForEuclidDist),
            2 => Ok(Self::DonotUseMmForEuclidDist),
            _ => Err(crate::call::unknown_code("DistanceMode", code)),
        }
    }
}
