//! What the generated methods are made of, here and in the crates of packs. Nothing else may use it.
#![allow(missing_docs, clippy::all)]

use std::ffi::{c_char, CStr, CString};
use std::mem::MaybeUninit;
use std::ops::Deref;
use std::ptr;
use std::sync::{PoisonError, RwLock};

use crate::{sys, Error, Result};

static TENSORS: RwLock<()> = RwLock::new(());

/// Makes a C call that writes to no existing tensor.
pub unsafe fn reading(call: impl FnOnce() -> *mut sys::opsmith_error) -> Result<()> {
    let _shared = TENSORS.read().unwrap_or_else(PoisonError::into_inner);
    Error::check(call())
}

/// Makes a C call that may write to a tensor, or to a setting.
pub unsafe fn writing(call: impl FnOnce() -> *mut sys::opsmith_error) -> Result<()> {
    let _exclusive = TENSORS.write().unwrap_or_else(PoisonError::into_inner);
    Error::check(call())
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
            fn raw(self) -> Self {
                self
            }
        }

        impl FromRaw<$type> for $type {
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

pub fn unknown_code(name: &str, code: i32) -> Error {
    Error::value(format!("this crate has no {name} {code}"))
}

pub fn address<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(ptr::null(), |value| value)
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
