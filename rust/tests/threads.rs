//! Threads that share tensors lose nothing, and threads that share none never wait for each other.

use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use opsmith::*;

/// Some of these tests make calls that wait for every other, which one must not meet.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(|failed| failed.into_inner())
}

fn leaf(size: &[i64]) -> Result<Tensor> {
    let made = Tensor::ones_with(size).call()?;
    made.requires_grad_(true).map(|()| made)
}

/// Repeats each of `others` on a thread of its own for as long as `main` runs.
fn beside(
    others: &[&(dyn Fn() -> Result<()> + Sync)],
    main: impl FnOnce() -> Result<()>,
) -> Result<()> {
    struct Ends<'a>(&'a AtomicBool);
    impl Drop for Ends<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let has_ended = AtomicBool::new(false);
    thread::scope(|scope| {
        for other in others {
            scope.spawn(|| {
                while !has_ended.load(Ordering::Relaxed) {
                    other().unwrap();
                }
            });
        }
        let _ends = Ends(&has_ended);
        main()
    })
}

#[test]
fn other_work_goes_on_while_a_call_holds_its_locks() -> Result<()> {
    let _turn = alone();
    let port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
        .into();
    let join = |rank| ProcessGroup::new(Backend::Gloo, "127.0.0.1", port, rank, 2, 60., false);
    let (read, written) = (
        leaf(&[2])?,
        [Tensor::try_from([0f32; 2])?, Tensor::try_from([0f32; 2])?],
    );
    thread::scope(|scope| {
        // This call cannot end before the other rank makes its own, at the end of the test.
        let waiting = scope.spawn(|| {
            join(0)?
                .all_gather(&[&written[0], &written[1]], &read)?
                .wait()
        });
        let group = join(1)?;
        thread::sleep(std::time::Duration::from_millis(200));

        assert_eq!((read.shape()?, read.requires_grad()?), (vec![2], true));
        assert!(read.get_grad()?.is_none() && !no_grad(|| read.exp())?.requires_grad()?);
        let w = leaf(&[2])?;
        w.add_hook(|grad| (grad * 2).map(Some))?;
        let sgd = Optimizer::sgd_with(&[&w]).lr(0.25).call()?;
        (&w * &read.detach()?)?.sum(None)?.backprop()?;
        sgd.step()?;

        assert!(!waiting.is_finished());
        group
            .all_gather(
                &[&w.zeros_like_with().call()?, &w.zeros_like_with().call()?],
                &w,
            )?
            .wait()?;
        waiting.join().unwrap()
    })?;
    assert_eq!(written[1].to_vec::<f32>()?, [0.5, 0.5]);
    Ok(())
}

#[test]
fn a_backward_pass_never_reads_indices_while_they_are_written() -> Result<()> {
    let _turn = alone();
    let (table, indices) = (
        leaf(&[4, 8])?,
        Tensor::zeros_with(&[2000]).dtype(DType::Int64).call()?,
    );
    let alias = indices.get_data()?;
    let spoil = || {
        alias
            .fill_(1i64 << 40)
            .and(alias.resize_(&[alias.numel()? + 64], None))?;
        alias
            .zero_()
            .map(|()| thread::sleep(std::time::Duration::from_micros(50)))
    };
    let mut whole = 0;
    beside(&[&spoil], || {
        while whole < 200 {
            let pass = || {
                Tensor::grad_with(&[&table.index_select(0, &indices)?.sum(None)?], &[&table]).call()
            };
            if let Ok(grads) = pass() {
                assert_eq!(f32::try_from(&grads[0].i((0, 0))?)?, 2000.);
                whole += 1;
            }
        }
        Ok(())
    })
}

#[test]
fn threads_that_share_a_model_lose_no_gradient() -> Result<()> {
    let _turn = alone();
    let w = leaf(&[64])?;
    w.add_hook(|grad| grad.sum(None).map(|_| None))?;
    let passes = || (0..500).try_for_each(|_| w.view(&[8, 8])?.square()?.sum(None)?.backprop());
    let look = || {
        if let Some(gradient) = w.get_grad()? {
            let (least, most) = gradient.aminmax(None, false)?;
            assert!(least.equal(&most)?);
        }
        w.add_hook(|_| Ok(None))?.remove()
    };
    beside(&[&look], || {
        thread::scope(|scope| {
            [(); 3]
                .map(|()| scope.spawn(passes))
                .into_iter()
                .try_for_each(|t| t.join().unwrap())
        })
    })?;
    assert_eq!(w.get_grad()?.unwrap().to_vec::<f32>()?, [3000.; 64]);
    Ok(())
}

#[test]
fn a_tensor_may_be_given_other_memory_while_it_is_in_use() -> Result<()> {
    let _turn = alone();
    let (x, w) = (Tensor::ones_with(&[1]).call()?, leaf(&[])?);
    let count = std::sync::atomic::AtomicI64::new(0);
    let swap = || {
        x.set_data(&Tensor::ones_with(&[1 + count.fetch_add(37, Ordering::Relaxed) % 5000]).call()?)
    };
    let write = || x.fill_(1);
    beside(&[&swap, &write], || {
        for _ in 0..2000 {
            assert_eq!(f32::try_from(&x.mean(None)?)?, 1.);
            // It may be refused, since the saved tensor changes.
            if let Ok(grads) = Tensor::grad_with(&[&(&w * &x)?.mean(None)?], &[&w]).call() {
                assert!((f32::try_from(&grads[0])? - 1.).abs() < 1e-3);
            }
        }
        Ok(())
    })
}

#[test]
fn an_optimiser_and_a_plan_lock_the_tensors_that_they_hold() -> Result<()> {
    let _turn = alone();
    let (w, state) = (leaf(&[50_000])?, Tensor::zeros_with(&[50_000]).call()?);
    w.sum(None)?.backprop()?;
    let sgd = Optimizer::sgd_with(&[&w]).lr(1.).call()?;
    let plan = Plan::record(&[], || state.add_scalar_(1, 1).map(|()| vec![]))?;
    beside(&[&|| sgd.step(), &|| plan.run(&[]).map(drop)], || {
        for each in [&w, &state].repeat(300) {
            let (least, most) = each.detach()?.aminmax(None, false)?;
            assert!(least.equal(&most)?);
        }
        Ok(())
    })
}

#[test]
fn hooks_that_wait_for_each_others_models_do_not_deadlock() -> Result<()> {
    let _turn = alone();
    let models = Arc::new([leaf(&[4])?, leaf(&[4])?]);
    let pass = |own: usize| {
        let (y, models) = (models[own].exp()?, models.clone());
        y.add_hook(move |_| {
            let write = || models[1 - own].get_data()?.mul_scalar_(1);
            thread::scope(|scope| scope.spawn(write).join().unwrap()).map(|()| None)
        })?;
        y.sum(None)?.backprop()
    };
    beside(&[&|| pass(0)], || (0..300).try_for_each(|_| pass(1)))?;
    assert!(
        (f32::try_from(&models[1].get_grad()?.unwrap().i(0)?)? - 300. * 1f32.exp()).abs() < 0.1
    );
    Ok(())
}

#[test]
fn readers_do_not_starve_a_writer_and_every_thread_gets_the_number_of_threads() -> Result<()> {
    let _turn = alone();
    let x = Tensor::zeros_with(&[200_000]).call()?;
    let read = || x.sum(None).map(drop);
    beside(&[&read, &read, &read], || {
        (0..50).try_for_each(|_| x.add_scalar_(1, 1))
    })?;
    assert_eq!(i64::try_from(&x.min()?)?, 50);

    let before = Tensor::get_num_threads()?;
    thread::spawn(move || Tensor::set_num_threads(before + 1))
        .join()
        .unwrap()?;
    assert_eq!(Tensor::get_num_threads()?, before + 1);
    Tensor::set_num_threads(before)
}
