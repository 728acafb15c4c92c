"""Python goes on as before in a process where another binding has turned safety on."""

from harness.process import run_python


def test_callbacks_plans_and_threads_work_with_safety_on():
    run_python("""
        import threading
        import opsmith as torch
        from opsmith._harness.binding import binding

        binding("opsmith").call("enable_safety")

        class Double(torch.autograd.Function):
            forward = staticmethod(lambda ctx, x: x * 2)
            backward = staticmethod(lambda ctx, grad: grad * 2)

        w = torch.ones(5000, requires_grad=True)
        w.register_hook(lambda grad: grad + w.detach())
        def passes():
            for _ in range(200):
                Double.apply(w).sum().backward()
        threads = [threading.Thread(target=passes) for _ in range(3)]
        [each.start() for each in threads], [each.join() for each in threads]
        assert w.grad.unique().tolist() == [3 * 200 * 3]

        @torch.plan.capture
        def partly_filled(x):
            made = torch.empty(3)
            made[0] = x.sum()
            return made + torch.tensor([1.0, 2.0, 3.0])
        assert [partly_filled(torch.ones(2)).tolist() for _ in range(4)] == [[3, 2, 3]] * 4
    """)
