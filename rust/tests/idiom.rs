//! What the crate has besides the ops.

// With these in scope, the methods of the same names must still be found.
#[allow(unused_imports)]
use std::ops::{Add, Mul, Neg};

use opsmith::*;

fn floats(tensor: Result<Tensor>) -> Vec<f32> {
    tensor.unwrap().to_vec().unwrap()
}

fn leaf<const N: usize>(values: [f32; N]) -> Result<Tensor> {
    let made = Tensor::try_from(values)?;
    made.requires_grad_(true).map(|()| made)
}

#[test]
fn arrays_convert_both_ways_and_a_tensor_prints() -> Result<()> {
    let x = Tensor::try_from([[1, 2, 3], [4, 5, 6]])?;
    assert_eq!(
        (x.dtype()?, x.shape()?, x.t()?.strides()?),
        (DType::Int32, vec![2, 3], vec![1, 3])
    );
    assert_eq!(Vec::<f64>::try_from(&x.t()?)?, [1., 4., 2., 5., 3., 6.]);
    assert_eq!(Tensor::zeros_with(&[1; 11]).call()?.shape()?.len(), 11);
    assert_eq!(i64::try_from(&x.max()?)?, 6);
    assert_eq!(i64::try_from(&x).unwrap_err().kind, ErrorKind::Value);
    assert_eq!(Tensor::try_from(vec![true])?.to_string(), "tensor([True])");
    // No other byte than 0 or 1 may be a `bool`.
    let flags = Tensor::try_from([0u8, 7])?
        .view_dtype(DType::Bool)?
        .to_vec::<bool>()?;
    assert_eq!(Vec::from_iter(flags.into_iter().map(u8::from)), [0, 1]);
    let huge = x.i((0, ..1))?.expand(&[1 << 60])?;
    assert_eq!(
        huge.to_vec::<i32>().unwrap_err().kind,
        ErrorKind::OutOfMemory
    );
    Ok(())
}

#[test]
fn operators_chain_and_give_the_first_error() -> Result<()> {
    let (x, y) = (Tensor::try_from([1f32, 4.])?, Tensor::try_from([2f32, 2.])?);
    assert_eq!(floats(&x * &y + &x - (&x / 2)?), [2.5, 10.]);
    assert_eq!(floats(1.0 - (2 / &x)?), [-1., 0.5]);
    assert_eq!(
        (floats(-&x), floats(&x % 3)),
        (vec![-1., -4.], vec![1., 1.])
    );
    assert_eq!(floats(!&x.gt_scalar(2)? | &y.gt_scalar(2)?), [1., 0.]);
    assert_eq!(floats(x.add(&y, 2)?.mul(&y)?.neg()), [-10., -16.]);
    let error = (&x + &Tensor::try_from([0f32; 3])? + &y).unwrap_err();
    assert!(error.message.contains("must match"));
    Ok(())
}

#[test]
fn subscripts_follow_python() -> Result<()> {
    let x = Tensor::arange_with(6.0).call()?.view(&[2, 3])?;
    assert_eq!(
        (floats(x.i(1)), floats(x.i((.., -1)))),
        (vec![3., 4., 5.], vec![2., 5.])
    );
    assert_eq!(
        (floats(x.i((0, -2..=-1))), floats(x.i((0, ..=1)))),
        (vec![1., 2.], vec![0., 1.])
    );
    assert_eq!(floats(x.i(&x.gt_scalar(3)?)), [4., 5.]);
    assert_eq!(x.i((Index::Ellipsis, Index::NewAxis))?.shape()?, [2, 3, 1]);
    assert_eq!(x.i(usize::MAX).unwrap_err().kind, ErrorKind::Index);
    x.set_i((0, Index::stepped(.., 2)), &Tensor::try_from([9f32])?)?;
    assert_eq!(floats(Ok(x)), [9., 1., 9., 3., 4., 5.]);
    Ok(())
}

fn cube(x: &Tensor) -> Result<Tensor> {
    let forward = |context: &mut Context| context.save(x).and(x.pow_scalar(3)).map(|y| vec![y]);
    let backward =
        |saved: &[Tensor], grads: &[Tensor]| Ok(vec![Some((3 * saved[0].square()? * &grads[0])?)]);
    differentiable("Cube", &[x], forward, backward)?[0].sum(None)
}

#[test]
fn functions_and_hooks_shape_the_gradient() -> Result<()> {
    let x = leaf([1., 2.])?;
    let hook = x.add_hook(|grad| (grad * 2).map(Some))?;
    cube(&x)?.backprop()?;
    assert_eq!(x.get_grad()?.unwrap().to_vec::<f32>()?, [6., 24.]);
    hook.remove()?;
    let first = Tensor::grad_with(&[&cube(&x)?], &[&x])
        .create_graph(true)
        .call()?;
    let second = Tensor::grad_with(&[&first[0].sum(None)?], &[&x]).call()?;
    assert_eq!(second[0].to_vec::<f32>()?, [6., 12.]);
    Ok(())
}

#[test]
fn an_unused_input_has_zeros_or_nothing() -> Result<()> {
    let (x, unused) = (leaf([3.])?, leaf([1., 1.])?);
    let filled = Tensor::grad(&[&x.square()?], &[&x, &unused], &[], None, false, true)?;
    assert_eq!(
        (filled[0].to_vec::<i32>()?, filled[1].to_vec::<i32>()?),
        (vec![6], vec![0, 0])
    );
    assert!(
        Tensor::grad_optional(&[&x.square()?], &[&x, &unused], &[], None, false, true)?[1]
            .is_none()
    );
    assert!(Tensor::grad_with(&[&x.square()?], &[&unused])
        .call()
        .is_err());
    Ok(())
}

#[test]
fn a_callbacks_error_or_panic_is_the_passs_error() -> Result<()> {
    let (x, y) = (leaf([1.])?, leaf([1.])?);
    x.add_hook(|grad| grad.select(0, 9).map(Some))?;
    assert_eq!(x.backprop().unwrap_err().kind, ErrorKind::Index);
    y.add_hook(|_| panic!("on purpose"))?;
    assert_eq!(
        y.backprop().unwrap_err().message,
        "a callback panicked: on purpose"
    );
    let none = differentiable("None", &[&x], |_| Ok(vec![x.exp()?]), |_, _| Ok(vec![]))?;
    assert!(none[0]
        .backprop()
        .unwrap_err()
        .message
        .contains("0 gradients for 1"));
    Ok(())
}

#[test]
fn modes_end_with_their_closure() -> Result<()> {
    let eye = Tensor::eye_with(2).call()?;
    assert!(inference_mode(|| eye.exp())?.is_inference()?);
    assert_eq!(
        autocast(DeviceType::Cpu, DType::Bfloat16, || eye.mm(&eye))?.dtype()?,
        DType::Bfloat16
    );
    assert!(std::panic::catch_unwind(|| inference_mode::<()>(|| panic!("leaves"))).is_err());
    let after = eye.mm(&eye)?;
    assert!(
        Tensor::is_grad_enabled()? && !after.is_inference()? && after.dtype()? == DType::Float32
    );
    Ok(())
}

#[test]
fn a_plan_is_recorded_and_a_tape_is_built() -> Result<()> {
    let (x, scale) = (Tensor::try_from([1f32, 1.])?, Tensor::try_from([2f32, 3.])?);
    let plan = Plan::record(&[&x], || Ok(vec![(&x * &scale + &x)?]))?;
    assert_eq!(plan.run(&[&(&x * 5)?])?[0].to_vec::<f32>()?, [15., 20.]);

    let builder = TapeBuilder::new(DType::Float32, &[2])?;
    let tape = builder.finish(&[builder.apply(Opcode::Mul, &[0, 1])?], true)?;
    assert_eq!(tape.gradient(&scale)?.1.to_vec::<f32>()?, [3., 2.]);
    if Tensor::cuda_device_count()? == 0 {
        assert!(Stream::new(-1, 0).unwrap_err().message.contains("CUDA"));
    }
    Ok(())
}

#[test]
fn the_raw_layer_mixes_with_the_safe_one() -> Result<()> {
    let (x, mut out) = (Tensor::try_from([-2f32])?, std::ptr::null_mut());
    let abs: unsafe extern "C" fn(_, _) -> _ = sys::opsmith_abs;
    assert!(unsafe { abs(x.as_ptr(), &mut out) }.is_null());
    assert_eq!(floats(unsafe { Tensor::from_ptr(out) }), [2.]);
    Ok(())
}
