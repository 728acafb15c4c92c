//! The shapes that the generated code has many of.

/// C functions, each of which finds its address at its first call.
#[doc(hidden)]
#[macro_export]
macro_rules! __functions {
    ($library:ident; $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $returns:ty)?;)*) => {$(
        #[inline]
        pub unsafe extern "C" fn $name($($argument: $type),*) $(-> $returns)? {
            use ::std::sync::atomic::{AtomicPtr, Ordering};
            type Function = unsafe extern "C" fn($($type),*) $(-> $returns)?;
            static ADDRESS: AtomicPtr<::std::ffi::c_void> = AtomicPtr::new(::std::ptr::null_mut());
            let mut address = ADDRESS.load(Ordering::Acquire);
            if address.is_null() {
                address = $library.find(stringify!($name));
                ADDRESS.store(address, Ordering::Release);
            }
            ::std::mem::transmute::<*mut ::std::ffi::c_void, Function>(address)($($argument),*)
        }
    )*};
}

/// A type that owns a handle.
#[doc(hidden)]
#[macro_export]
macro_rules! __handle {
    ($(#[$doc:meta])* $name:ident, $c:ty, $free:path) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name(*mut $c);

        // With safety on, each call locks the object, and what it leads to.
        unsafe impl Send for $name {}
        unsafe impl Sync for $name {}

        impl Drop for $name {
            fn drop(&mut self) {
                unsafe { $free(self.0) }
            }
        }

        impl $crate::call::Raw for &$name {
            type C = *mut $c;
            #[inline]
            fn raw(self) -> Self::C {
                self.0
            }
        }

        impl $crate::call::FromRaw<*mut $c> for $name {
            unsafe fn from_raw(raw: *mut $c) -> $crate::Result<Self> {
                $crate::call::present(raw).map(|raw| Self(raw.as_ptr()))
            }
        }
    };
}

/// An enum with C's codes.
#[doc(hidden)]
#[macro_export]
macro_rules! __codes {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum $name {
            $($variant = $code,)*
        }

        impl $crate::call::Raw for $name {
            type C = i32;
            #[inline]
            fn raw(self) -> i32 {
                self as i32
            }
        }

        impl $crate::call::FromRaw<i32> for $name {
            unsafe fn from_raw(code: i32) -> $crate::Result<Self> {
                match code {
                    $($code => Ok(Self::$variant),)*
                    _ => Err($crate::call::unknown_code(stringify!($name), code)),
                }
            }
        }
    };
}

/// All of a function's arguments, with a setter for each that has a default.
#[doc(hidden)]
#[macro_export]
macro_rules! __builder {
    (
        $name:ident = $function:path, ($($field:ident: $type:ty),*) -> $returns:ty;
        $($setter:ident($value:ident: $given:ty) { $target:ident = $converted:expr })*
    ) => {
        #[doc = concat!("A call of `", stringify!($function), "` that has not been made yet.")]
        #[must_use = "nothing happens until `call`"]
        pub struct $name<'a> {
            $($field: $type,)*
            __borrows: ::std::marker::PhantomData<&'a ()>,
        }

        impl<'a> $name<'a> {
            #[inline]
            pub(crate) fn new($($field: $type),*) -> Self {
                Self { $($field,)* __borrows: ::std::marker::PhantomData }
            }

            $(
                /// Gives this argument in place of its default.
                #[inline]
                pub fn $setter(mut self, $value: $given) -> Self {
                    self.$target = $converted;
                    self
                }
            )*

            /// Makes the call.
            #[inline]
            pub fn call(self) -> $crate::Result<$returns> {
                $function($(self.$field),*)
            }
        }
    };
}
