//! Square-bracket indexing, with Python's rules.

use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo};
use std::{ops::RangeToInclusive, ptr};

use crate::call::Raw;
use crate::{sys, Result, Tensor};

/// One item of a subscript. Integers, ranges and `&Tensor` convert to it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Index<'a> {
    /// One position, which counts from the end if it is negative.
    At(i64),
    /// A start, a stop and a step. `i64::MAX` is an open end.
    Slice(i64, i64, i64),
    /// Python's `None`.
    NewAxis,
    /// Python's `...`.
    Ellipsis,
    /// A new dimension of size one, or of size zero.
    Bool(bool),
    /// Indices or a mask.
    Tensor(&'a Tensor),
}

impl Index<'_> {
    /// Every `step`th position of a range.
    pub fn stepped(range: impl RangeBounds<i64>, step: i64) -> Self {
        let after = |last: i64| {
            if last == -1 {
                i64::MAX
            } else {
                last.saturating_add(1)
            }
        };
        let start = match range.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => after(before),
            Bound::Unbounded => 0,
        };
        let stop = match range.end_bound() {
            Bound::Included(&last) => after(last),
            Bound::Excluded(&stop) => stop,
            Bound::Unbounded => i64::MAX,
        };
        Self::Slice(start, stop, step)
    }
}

macro_rules! index_from {
    ($($type:ty),* => $convert:expr) => {$(
        impl<'a> From<$type> for Index<'a> {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )*};
}
index_from!(i64 => Index::At);
index_from!(i32 => |at| Index::At(i64::from(at)));
index_from!(usize => |at| Index::At(i64::try_from(at).unwrap_or(i64::MAX)));
index_from!(bool => Index::Bool);
index_from!(&'a Tensor => Index::Tensor);
index_from!(RangeFull, Range<i64>, RangeFrom<i64>, RangeTo<i64> => |range| Index::stepped(range, 1));
index_from!(RangeInclusive<i64>, RangeToInclusive<i64> => |range| Index::stepped(range, 1));

impl Raw for Index<'_> {
    type C = sys::opsmith_subscript;
    fn raw(self) -> Self::C {
        let none = ptr::null();
        let (kind, start, stop, step, tensor) = match self {
            Self::At(at) => (sys::OPSMITH_INDEX_KIND_INTEGER, at, 0, 0, none),
            Self::Slice(start, stop, step) => {
                (sys::OPSMITH_INDEX_KIND_SLICE, start, stop, step, none)
            }
            Self::NewAxis => (sys::OPSMITH_INDEX_KIND_NEW_AXIS, 0, 0, 0, none),
            Self::Ellipsis => (sys::OPSMITH_INDEX_KIND_ELLIPSIS, 0, 0, 0, none),
            Self::Bool(value) => (sys::OPSMITH_INDEX_KIND_BOOL, value.into(), 0, 0, none),
            Self::Tensor(tensor) => (
                sys::OPSMITH_INDEX_KIND_TENSOR,
                0,
                0,
                0,
                tensor.raw().cast_const(),
            ),
        };
        Self::C {
            kind,
            start,
            stop,
            step,
            tensor,
        }
    }
}

/// What stands between the brackets: one [`Index`], or a tuple of up to six.
pub trait Subscript<'a> {
    /// Its items.
    fn items(self) -> Vec<Index<'a>>;
}

impl<'a, T: Into<Index<'a>>> Subscript<'a> for T {
    fn items(self) -> Vec<Index<'a>> {
        vec![self.into()]
    }
}

macro_rules! tuples {
    ($(($($type:ident $field:tt),*))*) => {$(
        impl<'a, $($type: Into<Index<'a>>),*> Subscript<'a> for ($($type,)*) {
            fn items(self) -> Vec<Index<'a>> {
                vec![$(self.$field.into()),*]
            }
        }
    )*};
}
tuples! {
    (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

impl Tensor {
    /// `x.i((0, .., 1..3))` is Python's `x[0, :, 1:3]`.
    pub fn i<'a>(&self, subscript: impl Subscript<'a>) -> Result<Self> {
        self.get_item(&subscript.items())
    }

    /// `x.set_i((0, ..), &y)` is Python's `x[0, :] = y`.
    pub fn set_i<'a>(&self, subscript: impl Subscript<'a>, value: &Self) -> Result<()> {
        self.set_item(&subscript.items(), value)
    }
}
