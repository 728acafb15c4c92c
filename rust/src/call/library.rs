//! Loads the shared libraries at their first use.

use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

use crate::{sys, Error, ErrorKind, Result};

extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlerror() -> *const c_char;
}
const RTLD_LAZY: c_int = 1;

enum Role {
    Main,
    Apart,
    Pack,
}

pub struct Library {
    file: &'static str,
    folder: &'static str,
    role: Role,
    loaded: AtomicPtr<c_void>,
    started: AtomicPtr<c_void>,
}

const FOLDER: &str = env!("OPSMITH_LIBDIR");
pub static LIBRARY: Library = Library::new("libopsmith.so.1", FOLDER, Role::Main);
pub static EXECUTORCH: Library = Library::new("libopsmith_executorch.so.1", FOLDER, Role::Apart);

impl Library {
    const fn new(file: &'static str, folder: &'static str, role: Role) -> Self {
        Self {
            file,
            folder,
            role,
            loaded: AtomicPtr::new(ptr::null_mut()),
            started: AtomicPtr::new(ptr::null_mut()),
        }
    }

    pub const fn pack(file: &'static str, folder: &'static str) -> Self {
        Self::new(file, folder, Role::Pack)
    }

    /// Every safe function begins with this, so none runs before safety is on.
    #[inline]
    pub fn start(&self) -> Result<()> {
        if self.started.load(Ordering::Acquire).is_null() {
            return self.start_once();
        }
        Ok(())
    }

    #[cold]
    fn start_once(&self) -> Result<()> {
        let handle = self.load()?;
        match self.role {
            Role::Main => unsafe { Error::check(sys::opsmith_enable_safety())? },
            Role::Pack => LIBRARY.start()?,
            Role::Apart => {}
        }
        self.started.store(handle, Ordering::Release);
        Ok(())
    }

    /// The loader's own search comes first, so a program can be shipped with its libraries.
    fn load(&self) -> Result<*mut c_void> {
        if let Role::Pack = self.role {
            LIBRARY.load()?;
        }
        let mut handle = self.loaded.load(Ordering::Acquire);
        for path in [self.file.into(), format!("{}/{}", self.folder, self.file)] {
            if handle.is_null() {
                let path = CString::new(path).unwrap_or_default();
                handle = unsafe { dlopen(path.as_ptr(), RTLD_LAZY) };
            }
        }
        if handle.is_null() {
            let cause = unsafe { CStr::from_ptr(dlerror()) }.to_string_lossy();
            return Err(Error {
                kind: ErrorKind::Os,
                message: format!("cannot load {}: {cause}", self.file),
            });
        }
        self.loaded.store(handle, Ordering::Release);
        Ok(handle)
    }

    /// As with a library that was linked, the process ends if a function is not there.
    #[cold]
    pub fn find(&self, name: &str) -> *mut c_void {
        let library = self.load().unwrap_or_else(|error| panic!("{error}"));
        let symbol = CString::new(name).unwrap_or_default();
        let address = unsafe { dlsym(library, symbol.as_ptr()) };
        assert!(!address.is_null(), "{} has no {name}", self.file);
        address
    }
}

/// For the functions that both libraries have. A program that needs only one loads only that.
pub struct Either;
pub static EITHER: Either = Either;

impl Either {
    pub fn find(&self, name: &str) -> *mut c_void {
        let has_executorch = !EXECUTORCH.loaded.load(Ordering::Acquire).is_null();
        [&LIBRARY, &EXECUTORCH][usize::from(has_executorch)].find(name)
    }
}
