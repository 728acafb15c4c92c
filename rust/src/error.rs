use std::ffi::{CStr, CString};
use std::fmt;

use crate::call::{FromRaw, Raw};
use crate::{sys, ErrorKind};

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The error's class.
    pub kind: ErrorKind,
    /// What went wrong.
    pub message: String,
}

/// The result of any call.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn value(message: String) -> Self {
        Self {
            kind: ErrorKind::Value,
            message,
        }
    }

    /// Takes over what a C function returned.
    #[inline]
    pub(crate) unsafe fn check(error: *mut sys::opsmith_error) -> Result<()> {
        if error.is_null() {
            return Ok(());
        }
        Err(Self::take(error))
    }

    /// A C error that the library then owns.
    pub(crate) fn to_raw(&self) -> *mut sys::opsmith_error {
        let message = CString::new(self.message.replace('\0', "\\0")).unwrap_or_default();
        unsafe { sys::opsmith_error_new(self.kind.raw(), message.as_ptr()) }
    }

    #[cold]
    unsafe fn take(error: *mut sys::opsmith_error) -> Self {
        let kind =
            ErrorKind::from_raw(sys::opsmith_error_kind(error)).unwrap_or(ErrorKind::Runtime);
        let message = CStr::from_ptr(sys::opsmith_error_message(error))
            .to_string_lossy()
            .into_owned();
        sys::opsmith_error_free(error);
        Self { kind, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
