// Generated from the registry. Do not edit.
#![allow(non_snake_case, unused_imports, rustdoc::all, clippy::all)]

use std::ffi::{c_char, c_void};

use self::calls::*;
use crate::call::{Array, FromRaw, Numbers, Output, Raw, Text, Texts};
use crate::sys;
use crate::{Device, Index, Result, Scalar, Tensor};

mod accelerator;
mod activations;
mod arithmetic;
mod autograd;
mod cached_recurrent;
mod comparison;
mod complex_numbers;
mod conversion;
mod creation;
mod cuda_devices;
mod cuda_kernels;
mod cuda_streams;
mod custom_kernels;
mod distributed;
mod fft;
mod foreach;
mod indexing;
mod initialisers;
mod joining;
mod layers;
mod linalg;
mod losses;
mod nccl;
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
mod sparse;
mod special;
mod squared_relu;
mod tape;
mod tensor;
mod transcendental;
mod view_copies;
mod views;
mod weights;

/// The calls that the `_with` functions start.
pub mod calls {
    pub use super::accelerator::calls::*;
    pub use super::activations::calls::*;
    pub use super::arithmetic::calls::*;
    pub use super::autograd::calls::*;
    pub use super::cached_recurrent::calls::*;
    pub use super::comparison::calls::*;
    pub use super::complex_numbers::calls::*;
    pub use super::conversion::calls::*;
    pub use super::creation::calls::*;
    pub use super::cuda_devices::calls::*;
    pub use super::cuda_kernels::calls::*;
    pub use super::cuda_streams::calls::*;
    pub use super::custom_kernels::calls::*;
    pub use super::distributed::calls::*;
    pub use super::fft::calls::*;
    pub use super::foreach::calls::*;
    pub use super::indexing::calls::*;
    pub use super::initialisers::calls::*;
    pub use super::joining::calls::*;
    pub use super::layers::calls::*;
    pub use super::linalg::calls::*;
    pub use super::losses::calls::*;
    pub use super::nccl::calls::*;
    pub use super::optimizers::calls::*;
    pub use super::plan::calls::*;
    pub use super::products::calls::*;
    pub use super::random::calls::*;
    pub use super::recurrent::calls::*;
    pub use super::reductions::calls::*;
    pub use super::resampling::calls::*;
    pub use super::runtime::calls::*;
    pub use super::rwkv7::calls::*;
    pub use super::sorting::calls::*;
    pub use super::sparse::calls::*;
    pub use super::special::calls::*;
    pub use super::squared_relu::calls::*;
    pub use super::tape::calls::*;
    pub use super::tensor::calls::*;
    pub use super::transcendental::calls::*;
    pub use super::view_copies::calls::*;
    pub use super::views::calls::*;
    pub use super::weights::calls::*;
}

crate::call::handle! {
    /// The tensors that one call returned.
    TensorList, sys::opsmith_tensor_list, sys::opsmith_tensor_list_free
}

crate::call::handle! {
    /// A counted reference to a random number generator.
    Generator, sys::opsmith_generator, sys::opsmith_generator_free
}

crate::call::handle! {
    /// One of libtorch's pooled CUDA streams. Freeing the handle leaves the stream running.
    Stream, sys::opsmith_stream, sys::opsmith_stream_free
}

crate::call::handle! {
    /// A point in a CUDA stream's work.
    Event, sys::opsmith_event, sys::opsmith_event_free
}

crate::call::handle! {
    /// Captured CUDA work that can be replayed. Freeing it abandons a capture in progress.
    Graph, sys::opsmith_graph, sys::opsmith_graph_free
}

crate::call::handle! {
    /// One rank's NCCL communicator.
    Communicator, sys::opsmith_communicator, sys::opsmith_communicator_free
}

crate::call::handle! {
    /// The NCCL communicators of several devices in one process.
    CommunicatorGroup, sys::opsmith_communicator_group, sys::opsmith_communicator_group_free
}

crate::call::handle! {
    /// This process's connection to the others of a job.
    ProcessGroup, sys::opsmith_process_group, sys::opsmith_process_group_free
}

crate::call::handle! {
    /// A collective that has been started.
    Work, sys::opsmith_work, sys::opsmith_work_free
}

crate::call::handle! {
    /// A hook on a tensor's gradient. It keeps nothing alive, and freeing it leaves the hook in
    /// place.
    Hook, sys::opsmith_hook, sys::opsmith_hook_free
}

crate::call::handle! {
    /// An open weights file, or the shards of one model. Any number of threads may read it at once.
    Weights, sys::opsmith_weights, sys::opsmith_weights_free
}

crate::call::handle! {
    /// Averages some parameters' gradients during each backward pass, until it is freed.
    Reducer, sys::opsmith_reducer, sys::opsmith_reducer_free
}

crate::call::handle! {
    /// One group of parameters, which it keeps alive, with their settings and their state.
    Optimizer, sys::opsmith_optimizer, sys::opsmith_optimizer_free
}

crate::call::handle! {
    /// A function with its constants and its state. Threads may run it at once, and take turns if
    /// it changes its state.
    Plan, sys::opsmith_plan, sys::opsmith_plan_free
}

crate::call::handle! {
    /// A recording of one thread's calls. Freeing it on that thread abandons the recording.
    Recorder, sys::opsmith_recorder, sys::opsmith_recorder_free
}

crate::call::handle! {
    /// One thread's grad, inference and autocast modes, and its CUDA device and streams.
    ThreadSettings, sys::opsmith_thread_settings, sys::opsmith_thread_settings_free
}

crate::call::handle! {
    /// A function of n scalars, with whatever has been derived from it so far.
    Tape, sys::opsmith_tape, sys::opsmith_tape_free
}

crate::call::handle! {
    /// A tape that is being recorded, by one thread at a time.
    TapeBuilder, sys::opsmith_tape_builder, sys::opsmith_tape_builder_free
}

crate::call::handle! {
    /// A file that is open for reading tensors.
    File, sys::opsmith_file, sys::opsmith_file_free
}

crate::call::codes! {
    /// The class of an error. Later releases may add members. The message of an `os` error is its
    /// cause, a colon and the path.
    ErrorKind {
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
}

crate::call::codes! {
    /// The type of a tensor's elements.
    DType {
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
}

crate::call::codes! {
    /// How a tensor is stored.
    Layout {
        Strided = 0,
        SparseCoo = 1,
        SparseCsr = 2,
    }
}

crate::call::codes! {
    /// The order of a tensor's dimensions in memory.
    MemoryFormat {
        ContiguousFormat = 0,
        PreserveFormat = 1,
        ChannelsLast = 2,
        ChannelsLast3D = 3,
    }
}

crate::call::codes! {
    /// A kind of device. A `meta` tensor has a shape and no data.
    DeviceType {
        Cpu = 0,
        Cuda = 1,
        Meta = 9,
    }
}

crate::call::codes! {
    /// How a loss combines its elements.
    Reduction {
        None = 0,
        Mean = 1,
        Sum = 2,
    }
}

crate::call::codes! {
    /// How an embedding bag combines its rows.
    BagMode {
        Sum = 0,
        Mean = 1,
        Max = 2,
    }
}

crate::call::codes! {
    /// How grid sampling interpolates.
    GridMode {
        Bilinear = 0,
        Nearest = 1,
        Bicubic = 2,
    }
}

crate::call::codes! {
    /// What grid sampling reads outside the input.
    GridPadding {
        Zeros = 0,
        Border = 1,
        Reflection = 2,
    }
}

crate::call::codes! {
    /// When Euclidean distances use a matrix product, which is faster and less exact.
    DistanceMode {
        UseMmForEuclidDistIfNecessary = 0,
        UseMmForEuclidDist = 1,
        DonotUseMmForEuclidDist = 2,
    }
}

crate::call::codes! {
    /// A count of bytes that the CUDA allocator keeps. Tensors occupy what is allocated, out of
    /// what is reserved from the driver.
    MemoryFigure {
        Allocated = 0,
        PeakAllocated = 1,
        Reserved = 2,
        PeakReserved = 3,
    }
}

crate::call::codes! {
    /// Whose unsafe CUDA calls fail during a capture. Those of any thread, this thread, or none.
    CaptureMode {
        Global = 0,
        ThreadLocal = 1,
        Relaxed = 2,
    }
}

crate::call::codes! {
    /// How a collective combines the ranks' values.
    ReduceOp {
        Sum = 0,
        Product = 1,
        Max = 2,
        Min = 3,
        Avg = 4,
    }
}

crate::call::codes! {
    /// What carries collectives. `both` is Gloo for CPU tensors and NCCL for CUDA ones.
    Backend {
        Gloo = 0,
        Nccl = 1,
        Both = 2,
    }
}

crate::call::codes! {
    /// Which fields of a scalar hold its value.
    ScalarKind {
        Bool = 0,
        Int = 1,
        Uint = 2,
        Float = 3,
        Complex = 4,
    }
}

crate::call::codes! {
    /// What one item of a subscript is.
    IndexKind {
        Integer = 0,
        Slice = 1,
        NewAxis = 2,
        Ellipsis = 3,
        Bool = 4,
        Tensor = 5,
    }
}

crate::call::codes! {
    /// The vector instructions that a CPU kernel uses. Each implies the ones before it.
    InstructionSet {
        Portable = 0,
        Avx2 = 1,
        Avx512 = 2,
    }
}

crate::call::codes! {
    /// A scalar operation of a tape.
    Opcode {
        Input = 0,
        Const = 1,
        Add = 2,
        Sub = 3,
        Mul = 4,
        Div = 5,
        Rem = 6,
        Pow = 7,
        Atan2 = 8,
        Hypot = 9,
        Max = 10,
        Min = 11,
        Neg = 12,
        Recip = 13,
        Sqrt = 14,
        Cbrt = 15,
        Powi = 16,
        Exp = 17,
        Exp2 = 18,
        Expm1 = 19,
        Log = 20,
        Log2 = 21,
        Log10 = 22,
        Log1P = 23,
        Sin = 24,
        Cos = 25,
        Tan = 26,
        Asin = 27,
        Acos = 28,
        Atan = 29,
        Sinh = 30,
        Cosh = 31,
        Tanh = 32,
        Asinh = 33,
        Acosh = 34,
        Atanh = 35,
        Abs = 36,
        Sign = 37,
        Floor = 38,
        Ceil = 39,
        Round = 40,
        Trunc = 41,
        Fract = 42,
        Erf = 43,
        Erfc = 44,
        Lt = 45,
        Le = 46,
        Gt = 47,
        Ge = 48,
        Eq = 49,
        Ne = 50,
        Where = 51,
        Fmod = 52,
        Chain = 53,
        Detach = 54,
        Graft = 55,
        Direction = 56,
        Floordiv = 57,
        Copysign = 58,
        Sech = 59,
        Expit = 60,
        Logaddexp = 61,
        Logaddexp2 = 62,
        Entr = 63,
        Gamma = 64,
        Gammaln = 65,
        Polygamma = 66,
        Xlogy = 67,
    }
}

crate::call::codes! {
    /// One of the ways to call a tape. Each has a function of the same name.
    TapeMode {
        Forward = 0,
        Gradient = 1,
        Jvp = 2,
        Vjp = 3,
        Hvp = 4,
        Taylor = 5,
        Jacobian = 6,
        Hessian = 7,
        SparseJacobian = 8,
        SparseHessian = 9,
    }
}

crate::call::codes! {
    /// Whether a CPU tensor gets memory of its own, or views a private mapping of the file. A
    /// mapped tensor changes if the file is written in place, and kills the process if it is
    /// shortened.
    ReadMode {
        Copy = 0,
        Map = 1,
    }
}
