"""Writes a Rust program that compiles only while a release's public items keep their types."""

import re

# The types and traits of rust/src. Its functions, and all that is generated, are read from there.
HAND_WRITTEN = """
#![allow(warnings)]
use opsmith::{sys::*, *};
use std::ffi::{c_char, c_void};
use std::{fmt::Debug, hash::Hash};

fn shared<T: Send + Sync + Debug>() {}
fn key<T: Copy + Debug + Eq + Hash>() {}
fn error<T: std::error::Error + Clone + Eq + Send + Sync>() {}
fn value<T: Copy + Debug + PartialEq>() {}
fn number<T: Into<Scalar>>() {}
fn element<T: Element + Copy + Default>() -> DType { T::DTYPE }

fn main() {
    (shared::<Tensor>, shared::<Generator>, key::<Device>, error::<Error>, value::<Scalar>);
    (number::<bool>, number::<i32>, number::<i64>, number::<u64>, number::<f32>, number::<f64>);
    (element::<f32>, element::<f64>, element::<i8>, element::<i16>, element::<i32>);
    (element::<i64>, element::<u8>, element::<u16>, element::<u32>, element::<u64>);
    let _: std::result::Result<(), Error> = Result::<()>::Ok(());
    let _ = Error { kind: ErrorKind::Value, message: String::new() };
    let _ = [Device::CPU, Device { kind: DeviceType::Cpu, index: Some(0u8) }];
    match Scalar::Bool(true) {
        Scalar::Bool(_) | Scalar::Int(0i64) | Scalar::UInt(0u64) | Scalar::Float(0f64) => {}
        Scalar::Complex(_, _) | Scalar::Int(_) | Scalar::UInt(_) | Scalar::Float(_) => {}
    }
}
"""
FUNCTION = re.compile(
    r"^( *)pub fn (\S+?)(<.*?>)?\(([^{;]*?)\)( -> [^{;()]*(?:\([^{;]*)?)?\s*[{;]", re.M
)


def calls(text, owner, qualifier=""):
    """For each function, one with the same signature that passes its arguments on."""
    found = FUNCTION.findall(text)
    assert len(found) == len(re.findall(r"^ *pub fn ", text, re.M))
    for indent, name, generics, parameters, result in found:
        parameters = parameters.replace("&self", "this: &Tensor")
        arguments = ", ".join(re.findall(r"([\w#]+): ", parameters))
        path = f"{owner if indent else 'opsmith'}::{name}"
        head = f"{qualifier}fn use_{name.removeprefix('r#')}{generics}({parameters}){result}"
        yield f"{head.replace('Self', 'Tensor')} {{ {path}({arguments}) }}"


def c_items(text):
    yield from calls(text, "sys", "unsafe ")
    for name, kind, value in re.findall(r"^pub const (\w+): (\w+) = (.*);", text, re.M):
        yield f"const _: () = assert!(sys::{name} == {value} as {kind});"
    for name, meaning in re.findall(r"^pub type (\w+) =([^;]*);", text, re.M):
        yield f"fn use_{name}(x: sys::{name}) -> {meaning} {{ x }}"
    for name, body in re.findall(r"^pub struct (\w+) \{(.*?)^\}", text, re.M | re.S):
        fields = re.findall(r"pub ([\w#]+): (.*),", body)
        parameters = "".join(f"{field}: {kind}, " for field, kind in fields)
        made = f"sys::{name} {{ {', '.join(field for field, _ in fields)} }};" if fields else ""
        yield f"fn make_{name}({parameters}_: *mut sys::{name}) {{ {made} }}"


def enums(text):
    for name, body in re.findall(r"^pub enum (\w+) \{(.*?)^\}", text, re.M | re.S):
        yield f"const _: fn() = key::<{name}>;"
        for variant, code in re.findall(r"(\w+) = (-?\d+)", body):
            yield f"const _: () = assert!({name}::{variant} as i32 == {code});"


def uses_of_every_item(sources):
    generated = sources / "generated/rust"
    lines = [HAND_WRITTEN, *c_items((generated / "sys.rs").read_text())]
    lines += enums((generated / "enums.rs").read_text())
    for file in [*sorted(generated.glob("ops/*.rs")), sources / "rust/src/tensor.rs"]:
        lines += calls(file.read_text(), "Tensor")
    return "\n".join(lines)
