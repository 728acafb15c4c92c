//! What safe code might try in order to crash, on one thread. threads.rs has the rest.

use std::sync::{Arc, Mutex};

use opsmith::*;

fn leaf(size: &[i64]) -> Result<Tensor> {
    let made = Tensor::ones_with(size).call()?;
    made.requires_grad_(true).map(|()| made)
}

fn is_noticed(loss: &Tensor) -> bool {
    loss.backprop()
        .is_err_and(|error| error.message.contains("modified by an inplace"))
}

#[test]
fn a_write_to_saved_indices_is_noticed_through_any_alias() -> Result<()> {
    let aliases: [fn(&Tensor) -> Result<Tensor>; 4] = [
        |indices| indices.get_data(),
        |indices| Ok(indices.unsafe_split(1, 0)?.remove(0)),
        |indices| indices.get_data()?.view_dtype(DType::Float64),
        |indices| {
            let other = Tensor::try_from([0i64])?;
            other.set_data(indices).map(|()| other)
        },
    ];
    for alias in aliases {
        let given = Tensor::try_from([0i64, 1])?;
        let before = alias(&given)?;
        let loss = Tensor::embedding_with(&leaf(&[2, 3])?, &given)
            .call()?
            .sum(None)?;
        before.fill_(1 << 30)?;
        assert!(is_noticed(&loss));

        let (largest, made) = leaf(&[1, 1, 4])?
            .max_pool1d_with_indices_with(&[2])
            .call()?;
        alias(&made)?.fill_(1 << 30)?;
        assert!(is_noticed(&largest.sum(None)?));
    }
    Ok(())
}

#[test]
fn integers_that_no_graph_saved_or_that_a_plan_only_read_may_be_used_again() -> Result<()> {
    let (x, counts) = (leaf(&[2])?, Tensor::try_from([1i64, 0])?);
    let loss = (&x + &counts)?.sum(None)?;
    counts.get_data()?.add_scalar_(0, 1)?;
    loss.backprop()?;

    let (path, total) = (
        concat!(env!("CARGO_TARGET_TMPDIR"), "/adds.plan"),
        Tensor::try_from([0i64; 2])?,
    );
    let recorded = Plan::record(&[&counts], || total.add_(&counts, 1).map(|()| vec![]))?;
    recorded.save(path, &["total"], &[&total])?;
    let loss = x.index_select(0, &counts)?.sum(None)?;
    Plan::load(path, None)?.run(&[&counts])?;
    loss.backprop()
}

#[test]
fn a_sparse_gradient_has_indices_of_its_own() -> Result<()> {
    let (table, indices) = (leaf(&[3, 2])?, Tensor::try_from([2i64])?);
    let loss = || {
        Tensor::embedding_with(&table, &indices)
            .sparse(true)
            .call()?
            .sum(None)
    };
    let returned = Tensor::grad_with(&[&loss()?], &[&table]).call()?.remove(0);
    loss()?.backprop()?;
    indices.fill_(1i64 << 40)?;
    for gradient in [returned, table.get_grad()?.unwrap()] {
        assert_eq!(gradient.to_vec::<f32>()?, [0., 0., 0., 0., 1., 1.]);
    }
    Ok(())
}

#[test]
fn no_result_shows_what_the_heap_held() -> Result<()> {
    const SIZE: i64 = 300;
    let nothing = || Tensor::zeros_with(&[0]).call();
    let makers: [&dyn Fn() -> Result<Tensor>; 7] = [
        &|| Tensor::empty_with(&[SIZE]).call(),
        &|| nothing()?.new_empty_with(&[SIZE]).call(),
        &|| {
            Tensor::empty_strided_with(&[2], &[SIZE - 1])
                .call()?
                .as_strided(&[SIZE], &[1], None)
        },
        &|| nothing().and_then(|x| x.resize_(&[SIZE], None).map(|()| x)),
        &|| {
            // It grows, and only then is the dtype refused.
            let out = nothing()?.to_int32(None)?;
            assert!(Tensor::ones_with(&[SIZE]).call()?.exp_out(&out).is_err());
            Ok(out)
        },
        &|| {
            // This one number has a storage as large as the inputs.
            let x = Tensor::zeros_with(&[SIZE]).call()?;
            let loss = x.mse_loss_with(&x).call()?;
            loss.resize_(&[SIZE], None).map(|()| loss)
        },
        &|| {
            let body = || Ok(vec![Tensor::empty_with(&[SIZE]).call()?]);
            Ok(Plan::record(&[], body)?.run(&[])?.remove(0))
        },
    ];
    for make in makers.repeat(20) {
        drop([(); 16].map(|()| Tensor::full_with(&[SIZE], 7.0).call()));
        assert_eq!(make()?.to_vec::<f32>()?, [0.; SIZE as usize]);
    }
    Ok(())
}

#[test]
fn a_conversion_and_a_drop_may_call_the_library() -> Result<()> {
    struct Resizes(Tensor);
    impl From<Resizes> for Scalar {
        fn from(_dropped_here: Resizes) -> Self {
            Scalar::Int(1)
        }
    }
    impl Drop for Resizes {
        fn drop(&mut self) {
            let size = self.0.numel().unwrap() * 100;
            self.0.resize_(&[size], None).unwrap();
        }
    }
    let x = Tensor::zeros_with(&[1]).call()?;
    x.add_scalar_(Resizes(x.retain()?), 1)?;
    assert_eq!(x.to_vec::<f32>()?, [1.; 100]);

    // This hook is dropped inside a call that writes to `x`.
    let (gradient, owned) = (leaf(&[100])?, Resizes(x.retain()?));
    gradient.add_hook(move |_| owned.0.dim().map(|_| None))?;
    x.set_grad(Some(&gradient))?;
    drop(gradient);
    x.set_grad(None)?;
    assert_eq!(x.numel()?, 10_000);
    Ok(())
}

#[test]
fn a_hook_cannot_reshape_what_the_pass_still_needs() -> Result<()> {
    let (a, b) = (leaf(&[4])?, leaf(&[4])?);
    let (first, second) = (a.exp()?, b.exp()?);
    let seed = Arc::new(Tensor::ones_with(&[4]).call()?);
    let kept = Arc::new(Mutex::new(vec![seed.retain()?]));
    for each in [&first, &second] {
        let kept = kept.clone();
        each.add_hook(move |grad| {
            let mut kept = kept.lock().unwrap();
            kept.iter()
                .try_for_each(|earlier| earlier.resize_(&[0], None))?;
            kept.push(grad.retain()?);
            Ok(None)
        })?;
    }
    Tensor::backward_with(&[&(&first + &second)?])
        .grad_tensors(&[Some(&seed)])
        .call()?;
    for each in [a, b] {
        assert_eq!(each.get_grad()?.unwrap().to_vec::<f32>()?, [1f32.exp(); 4]);
    }
    Ok(())
}

#[test]
fn a_hook_may_add_hooks_to_the_other_outputs_of_its_node() -> Result<()> {
    let x = leaf(&[40])?;
    let parts = Arc::new(x.unbind(0)?);
    let others = Arc::downgrade(&parts);
    for each in &parts[..2] {
        let others = others.clone();
        each.add_hook(move |_| {
            others
                .upgrade()
                .unwrap()
                .iter()
                .try_for_each(|other| other.add_hook(|_| Ok(None)).map(drop))?;
            Ok(None)
        })?;
    }
    (&parts[0] + &parts[1])?.backprop()?;
    assert_eq!(f32::try_from(&x.get_grad()?.unwrap().sum(None)?)?, 2.);
    Ok(())
}

#[test]
fn passes_nest_only_so_deep() {
    fn nest(depth: u32) -> Result<()> {
        let x = leaf(&[1])?;
        x.add_hook(move |_| {
            if depth > 1 {
                nest(depth - 1).map(|()| None)
            } else {
                Ok(None)
            }
        })?;
        x.backprop()
    }
    nest(48).unwrap();
    assert!(nest(49).unwrap_err().message.contains("only 48 deep"));
}
