use std::ffi::CStr;
use std::fmt;

use crate::call::FromRaw;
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
    pub(crate) unsafe fn check(error: *mut sys::opsmith_error) -> Result<()> {
        if error.is_null() {
            return Ok(());
        }
        let kind =
            ErrorKind::from_raw(sys::opsmith_error_kind(error)).unwrap_or(ErrorKind::Runtime);
        let message = CStr::from_ptr(sys::opsmith_error_message(error))
            .to_string_lossy()
            .into_owned();
        sys::opsmith_error_free(error);
        Err(Self { kind, message })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
