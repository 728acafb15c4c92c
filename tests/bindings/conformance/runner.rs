//! Runs each case that the first file has tensors for, and saves what they give in the second.
#![allow(unused_variables, unused_parens, dead_code)]

use opsmith::*;

type Case = fn(&[Tensor], &mut Vec<Tensor>) -> Result<()>;

const META: Device = Device {
    kind: DeviceType::Meta,
    index: None,
};

trait Keep {
    fn keep(self, kept: &mut Vec<Tensor>) -> Result<()>;
}

impl Keep for Tensor {
    fn keep(self, kept: &mut Vec<Tensor>) -> Result<()> {
        kept.push(self);
        Ok(())
    }
}

impl Keep for Vec<Tensor> {
    fn keep(self, kept: &mut Vec<Tensor>) -> Result<()> {
        self.into_iter().try_for_each(|each| each.keep(kept))
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Keep for $type {
            fn keep(self, kept: &mut Vec<Tensor>) -> Result<()> {
                Tensor::from_slice(&[self as i64 as f64], &[])?.keep(kept)
            }
        }
    )*};
}
numbers!(bool, DType);

macro_rules! tuples {
    ($(($($type:ident $field:tt),*))*) => {$(
        impl<$($type: Keep),*> Keep for ($($type,)*) {
            fn keep(self, kept: &mut Vec<Tensor>) -> Result<()> {
                $(self.$field.keep(kept)?;)*
                Ok(())
            }
        }
    )*};
}
tuples! {
    () (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}

include!("cases.rs");

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args());
    let file = Weights::open(&arguments[1])?;
    let (mut names, mut kept) = (Vec::new(), Vec::new());
    for (i, case) in CASES.iter().enumerate() {
        if !file.contains(&i.to_string())? {
            continue;
        }
        let given = Vec::from_iter((0..).map_while(|item| file.get(&format!("{i}.{item}")).ok()));
        Tensor::manual_seed(7)?;
        if let Err(error) = case(&given, &mut kept) {
            println!("{i} {}", error.kind as i32);
        }
        names.extend((0..kept.len() - names.len()).map(|item| format!("{i}.{item}")));
    }
    let names = Vec::from_iter(names.iter().map(String::as_str));
    Tensor::weights_save_with(&arguments[2], &names, &Vec::from_iter(&kept)).call()
}
