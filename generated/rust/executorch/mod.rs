// Generated from the registry. Do not edit.
#![allow(non_snake_case, unused_imports, rustdoc::all, clippy::all)]

use std::ffi::{c_char, c_void};

use self::calls::*;
use crate::call::{Array, FromRaw, Numbers, Output, Raw, Text, Texts};
use crate::sys;
use crate::{Device, Index, Result, Scalar, Tensor};

mod executorch;
pub use self::executorch::*;

/// The calls that the `_with` functions start.
pub mod calls {
    pub use super::executorch::calls::*;
}

crate::call::handle! {
    /// Where the bytes of a program or of named data come from.
    Source, sys::opsmith_executorch_source, sys::opsmith_executorch_source_free
}

crate::call::handle! {
    /// A loaded .pte file. It keeps its source alive.
    Program, sys::opsmith_executorch_program, sys::opsmith_executorch_program_free
}

crate::call::handle! {
    /// Tensors and blobs by key, from a .ptd file or from inside a program.
    NamedData, sys::opsmith_executorch_named_data, sys::opsmith_executorch_named_data_free
}

crate::call::handle! {
    /// What a method takes, gives and needs. It is known without loading the method.
    Metadata, sys::opsmith_executorch_metadata, sys::opsmith_executorch_metadata_free
}

crate::call::handle! {
    /// A loaded method, with its state. It keeps alive all that it was loaded with. Calls from
    /// several threads take turns.
    Method, sys::opsmith_executorch_method, sys::opsmith_executorch_method_free
}

crate::call::handle! {
    /// A buffer that serves methods as their method, planned or temporary memory.
    Arena, sys::opsmith_executorch_arena, sys::opsmith_executorch_arena_free
}

crate::call::handle! {
    /// Collects the events of the methods that are loaded with it.
    Profiler, sys::opsmith_executorch_profiler, sys::opsmith_executorch_profiler_free
}

crate::call::handle! {
    /// An input or an output. It never changes.
    Value, sys::opsmith_executorch_value, sys::opsmith_executorch_value_free
}

crate::call::handle! {
    /// A tensor's element type, sizes and order in memory.
    TensorLayout, sys::opsmith_executorch_layout, sys::opsmith_executorch_layout_free
}

crate::call::codes! {
    /// The runtime's error codes, which `error_detail` gives.
    Status {
        Ok = 0,
        Internal = 1,
        InvalidState = 2,
        EndOfMethod = 3,
        AlreadyLoaded = 4,
        NotSupported = 16,
        NotImplemented = 17,
        InvalidArgument = 18,
        InvalidType = 19,
        OperatorMissing = 20,
        RegistrationExceedingMaxKernels = 21,
        RegistrationAlreadyRegistered = 22,
        NotFound = 32,
        MemoryAllocationFailed = 33,
        AccessFailed = 34,
        InvalidProgram = 35,
        InvalidExternalData = 36,
        OutOfResources = 37,
        DelegateInvalidCompatibility = 48,
        DelegateMemoryAllocationFailed = 49,
        DelegateInvalidHandle = 50,
    }
}

crate::call::codes! {
    /// What the start of a file shows.
    HeaderStatus {
        Compatible = 0,
        Incompatible = 1,
        NotPresent = 2,
        ShortData = 3,
    }
}

crate::call::codes! {
    /// How much of a program is checked as it loads. `minimal` is only for trusted files.
    Verification {
        Minimal = 0,
        Full = 1,
    }
}

crate::call::codes! {
    /// Whether a file is read or mapped, and whether mapped pages are locked in memory.
    LoadMode {
        File = 0,
        Mmap = 1,
        MmapMlock = 2,
        MmapMlockIgnoreErrors = 3,
    }
}

crate::call::codes! {
    /// What a value holds. A `tuple` is a list of anything, and is not a tag of the runtime.
    Tag {
        None = 0,
        Tensor = 1,
        String = 2,
        Double = 3,
        Int = 4,
        Bool = 5,
        ListBool = 6,
        ListDouble = 7,
        ListInt = 8,
        ListTensor = 9,
        ListScalar = 10,
        ListOptionalTensor = 11,
        Tuple = 100,
    }
}

crate::call::codes! {
    /// Which of a method's values is meant.
    Role {
        Input = 0,
        Output = 1,
        Attribute = 2,
    }
}

crate::call::codes! {
    /// The type of a tensor's elements. The codes are those of `ScalarType`.
    ElementType {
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
        Qint8 = 12,
        Quint8 = 13,
        Qint32 = 14,
        Bfloat16 = 15,
        Quint4X2 = 16,
        Quint2X4 = 17,
        Bits1X8 = 18,
        Bits2X4 = 19,
        Bits4X2 = 20,
        Bits8 = 21,
        Bits16 = 22,
        Float8E5M2 = 23,
        Float8E4M3Fn = 24,
        Float8E5M2Fnuz = 25,
        Float8E4M3Fnuz = 26,
        Uint16 = 27,
        Uint32 = 28,
        Uint64 = 29,
    }
}

crate::call::codes! {
    /// How serious a message is.
    LogLevel {
        Debug = 68,
        Info = 73,
        Error = 69,
        Fatal = 70,
        Unknown = 63,
    }
}
