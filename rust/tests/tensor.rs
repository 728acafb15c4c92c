use std::thread;

use opsmith::{no_grad, DType, Device, ErrorKind, Result, Scalar, Tensor};

#[test]
fn values_go_in_and_come_out() -> Result<()> {
    let x = Tensor::from_slice(&[1.0f32, 5.0, 3.0, 4.0, 2.0, 6.0], &[2, 3])?;
    assert_eq!(x.t()?.to_vec::<i64>()?, [1, 4, 5, 2, 3, 6]);
    assert_eq!(
        x.matmul(&x.t()?)?.to_vec::<f32>()?,
        [35.0, 32.0, 32.0, 56.0]
    );
    let (values, indices) = x.max_dim(1, false)?;
    assert_eq!(
        (values.to_vec::<u8>()?, indices.to_vec::<u8>()?),
        (vec![5, 6], vec![1, 2])
    );
    assert_eq!(
        x.sum_dim(Some(&[0]), true, Some(DType::Float64))?.shape()?,
        [1, 3]
    );
    assert_eq!(
        x.add_scalar(1, 2)?.sum(None)?.tensor_item()?,
        Scalar::Float(33.0)
    );
    assert_eq!((x.unbind(1)?.len(), x.tensor_device()?), (3, Device::CPU));
    assert!(Tensor::from_slice::<f64>(&[], &[0, 2])?
        .to_vec::<f64>()?
        .is_empty());
    Ok(())
}

#[test]
fn a_mistake_is_an_error_with_a_kind() -> Result<()> {
    let x = Tensor::from_slice(&[1.0, 2.0], &[2])?;
    assert_eq!(x.select(0, 9).unwrap_err().kind, ErrorKind::Index);
    assert_eq!(x.gelu("nul\0").unwrap_err().kind, ErrorKind::Value);
    assert!(Tensor::from_slice(&[1, 2], &[3])
        .unwrap_err()
        .to_string()
        .contains("shape '[3]'"));
    Ok(())
}

#[test]
fn gradients_flow_unless_they_are_turned_off() -> Result<()> {
    let x = Tensor::from_slice(&[1.0, 2.0], &[2])?;
    x.requires_grad_(true)?;
    assert!(!no_grad(|| x.exp())?.requires_grad()? && x.get_grad()?.is_none());
    Tensor::backward(&[&x.pow_scalar(3)?.sum(None)?], &[], None, false, &[])?;
    assert_eq!(x.get_grad()?.unwrap().to_vec::<f64>()?, [3.0, 12.0]);
    Ok(())
}

#[test]
fn threads_that_write_through_views_lose_nothing() -> Result<()> {
    let total = Tensor::from_slice(&[0.0f32; 512], &[512])?;
    thread::scope(|scope| {
        for _ in 0..4 {
            let view = total.view(&[2, 256]).unwrap();
            scope.spawn(move || (0..20_000).for_each(|_| view.add_scalar_(1, 1).unwrap()));
        }
    });
    assert_eq!(total.to_vec::<i32>()?, [80_000; 512]);
    Ok(())
}

#[test]
fn weights_are_saved_loaded_trained_and_printed() -> Result<()> {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/weights.safetensors");
    let saved = Tensor::from_slice(&[1.0f32, 2.0], &[1, 2])?;
    Tensor::weights_save(path, &["poids é"], &[&saved], &["by"], &["Rust"])?;
    let file = Tensor::weights_open(path)?;
    assert_eq!(file.shape("poids é")?, [1, 2]);
    assert_eq!(Tensor::weights_metadata(&file, "by", None)?, "Rust");
    assert_eq!(Tensor::weights_open("").unwrap_err().kind, ErrorKind::Os);

    let w = Tensor::weights_get(&file, "poids é")?;
    w.requires_grad_(true)?;
    let sgd = Tensor::optimizer_sgd(&[&w], 0.25, 0.0, 0.0, 0.0, false, false)?;
    Tensor::backward(&[&w.pow_scalar(2)?.sum(None)?], &[], None, false, &[])?;
    Tensor::optimizer_step(&sgd)?;
    assert_eq!(
        w.tensor_repr()?,
        "tensor([[0.5000, 1.0000]], requires_grad=True)"
    );
    Ok(())
}
