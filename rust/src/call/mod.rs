//! What the generated methods are made of, here and in the crates of packs. Nothing else may use it.
#![allow(missing_docs, clippy::all)]

mod library;
mod macros;

use std::ffi::{c_char, CStr, CString};
use std::mem::MaybeUninit;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::slice;

pub use crate::{__builder as builder, __codes as codes};
pub use crate::{__functions as functions, __handle as handle};
use crate::{sys, Error, Result};
pub use library::{Library, EITHER, EXECUTORCH, LIBRARY};

/// Takes over what a C function returned.
#[inline]
pub unsafe fn check(error: *mut sys::opsmith_error) -> Result<()> {
    Error::check(error)
}

/// An argument's C form.
pub trait Raw: Copy {
    type C;
    fn raw(self) -> Self::C;
}

/// A result's Rust form, which takes over whatever the C form owns.
pub trait FromRaw<C>: Sized {
    unsafe fn from_raw(raw: C) -> Result<Self>;
}

macro_rules! same_in_c {
    ($($type:ty),*) => {$(
        impl Raw for $type {
            type C = Self;
            #[inline]
            fn raw(self) -> Self {
                self
            }
        }

        impl FromRaw<$type> for $type {
            #[inline]
            unsafe fn from_raw(raw: Self) -> Result<Self> {
                Ok(raw)
            }
        }
    )*};
}
same_in_c!(bool, i64, f64);

impl<Handle, T: Raw<C = *mut Handle>> Raw for Option<T> {
    type C = *mut Handle;
    fn raw(self) -> Self::C {
        self.map_or(ptr::null_mut(), Raw::raw)
    }
}

impl<Handle, T: FromRaw<*mut Handle>> FromRaw<*mut Handle> for Option<T> {
    unsafe fn from_raw(raw: *mut Handle) -> Result<Self> {
        (!raw.is_null()).then(|| T::from_raw(raw)).transpose()
    }
}

impl FromRaw<*mut sys::opsmith_string> for String {
    unsafe fn from_raw(raw: *mut sys::opsmith_string) -> Result<Self> {
        let text = CStr::from_ptr(sys::opsmith_string_data(raw))
            .to_string_lossy()
            .into_owned();
        sys::opsmith_string_free(raw);
        Ok(text)
    }
}

impl<T> FromRaw<*mut T> for *mut T {
    unsafe fn from_raw(raw: Self) -> Result<Self> {
        Ok(raw)
    }
}

impl<T> FromRaw<*const T> for *const T {
    unsafe fn from_raw(raw: Self) -> Result<Self> {
        Ok(raw)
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

#[inline]
pub fn present<T>(raw: *mut T) -> Result<NonNull<T>> {
    NonNull::new(raw).ok_or_else(|| Error::value("a result is absent".into()))
}

pub fn unknown_code(name: &str, code: i32) -> Error {
    Error::value(format!("this crate has no {name} {code}"))
}

pub fn address<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(ptr::null(), |value| value)
}

/// A list that C reads where it lies.
pub struct Numbers<'a, T>(pub Option<&'a [T]>);

impl<T> Numbers<'_, T> {
    pub fn as_ptr(&self) -> *const T {
        self.0.map_or(ptr::null(), <[T]>::as_ptr)
    }

    pub fn len(&self) -> i64 {
        self.0.map_or(0, |items| items.len() as i64)
    }
}

pub struct Array<C>(Option<Vec<C>>);

impl<C> Array<C> {
    pub fn new<T: Raw<C = C>>(items: Option<&[T]>) -> Self {
        Self(items.map(|items| items.iter().map(|item| item.raw()).collect()))
    }

    pub fn as_ptr(&self) -> *const C {
        self.0.as_ref().map_or(ptr::null(), |items| items.as_ptr())
    }

    pub fn len(&self) -> i64 {
        self.0.as_ref().map_or(0, |items| items.len() as i64)
    }
}

pub struct Text(Option<CString>);

impl Text {
    pub fn new(text: Option<&str>) -> Result<Self> {
        let terminated = text.map(CString::new).transpose();
        terminated
            .map(Self)
            .map_err(|error| Error::value(error.to_string()))
    }

    pub fn as_ptr(&self) -> *const c_char {
        self.0.as_ref().map_or(ptr::null(), |text| text.as_ptr())
    }
}

pub struct Texts {
    _owners: Vec<Text>,
    pointers: Array<*const c_char>,
}

impl Texts {
    pub fn new(items: Option<&[&str]>) -> Result<Self> {
        let each = items
            .into_iter()
            .flatten()
            .map(|item| Text::new(Some(item)));
        let _owners = each.collect::<Result<Vec<_>>>()?;
        let pointers = Array(items.map(|_| _owners.iter().map(Text::as_ptr).collect()));
        Ok(Self { _owners, pointers })
    }
}

impl Deref for Texts {
    type Target = Array<*const c_char>;
    fn deref(&self) -> &Self::Target {
        &self.pointers
    }
}

pub struct Output<C>(MaybeUninit<C>);

impl<C> Output<C> {
    pub fn new() -> Self {
        Self(MaybeUninit::uninit())
    }

    pub fn slot(&mut self) -> *mut C {
        self.0.as_mut_ptr()
    }

    /// The call that was given the slot must have succeeded.
    pub unsafe fn take<T: FromRaw<C>>(self) -> Result<T> {
        T::from_raw(self.0.assume_init())
    }
}
