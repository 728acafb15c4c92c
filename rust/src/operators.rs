//! Arithmetic with operators. Each gives a `Result`, which can itself be an operand.
//!
//! A `Tensor` on the left must be borrowed. With an operator on the owned type, a program that has
//! `std::ops::Add` in scope would find that before the method `add`.

use std::ops::*;

use crate::{Result, Scalar, Tensor};

macro_rules! implement {
    ($trait:ident::$method:ident($a:ident: $left:ty, $b:ident: $right:ty) = $body:expr) => {
        impl $trait<$right> for $left {
            type Output = Result<Tensor>;
            #[inline]
            fn $method(self, $b: $right) -> Result<Tensor> {
                let $a = self;
                $body
            }
        }
    };
}

macro_rules! operator {
    ($trait:ident::$method:ident($a:ident: Tensor) = $call:expr) => {
        impl $trait for &Tensor {
            type Output = Result<Tensor>;
            #[inline]
            fn $method(self) -> Result<Tensor> {
                let $a = self;
                $call
            }
        }
    };
    ($trait:ident::$method:ident($a:ident: Tensor, $b:ident: Tensor) = $call:expr) => {
        implement!($trait::$method($a: &Tensor, $b: &Tensor) = $call);
        implement!($trait::$method(a: &Tensor, b: Tensor) = $trait::$method(a, &b));
        implement!($trait::$method(a: &Tensor, b: Result<Tensor>) = $trait::$method(a, &b?));
        implement!($trait::$method(a: Result<Tensor>, b: &Tensor) = $trait::$method(&a?, b));
        implement!($trait::$method(a: Result<Tensor>, b: Tensor) = $trait::$method(&a?, &b));
    };
    ($trait:ident::$method:ident($a:ident: Tensor, $b:ident: Scalar) = $call:expr) => {
        impl<S: Into<Scalar>> $trait<S> for &Tensor {
            type Output = Result<Tensor>;
            #[inline]
            fn $method(self, $b: S) -> Result<Tensor> {
                let $a = self;
                $call
            }
        }
    };
    // With one type of each kind, a literal on the left needs no suffix.
    ($trait:ident::$method:ident($a:ident: Scalar, $b:ident: Tensor) = $call:expr) => {
        implement!($trait::$method($a: f64, $b: &Tensor) = $call);
        implement!($trait::$method($a: i64, $b: &Tensor) = $call);
        implement!($trait::$method(a: f64, b: Tensor) = $trait::$method(a, &b));
        implement!($trait::$method(a: i64, b: Tensor) = $trait::$method(a, &b));
    };
}

include!("generated/operators.rs");
