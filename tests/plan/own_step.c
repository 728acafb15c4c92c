/* Uses plans from C alone, and prints each step's loss. test_plans_from_c.py does the same in
 * PyTorch. The folder has start.safetensors, with w, b, xs and ys, and exported.plan. */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kSteps = 12, kMostState = 8 };
static const char* const kNames[] = {"w", "b"};
static opsmith_tensor* data[2];

static void check(opsmith_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", opsmith_error_message(error));
  exit(1);
}

static void free_all(opsmith_tensor** tensors, int64_t count) {
  for (int64_t i = 0; i < count; ++i) opsmith_tensor_free(tensors[i]);
}

static void take_batch(int index, opsmith_tensor** batch) {
  for (int i = 0; i < 2; ++i) check(opsmith_select(data[i], 0, index, &batch[i]));
}

static void finish_step(opsmith_tensor* loss, opsmith_tensor** batch) {
  opsmith_scalar value;
  check(opsmith_tensor_item(loss, &value));
  printf("%.9g\n", value.real);
  free_all((opsmith_tensor*[]){loss, batch[0], batch[1]}, 3);
}

static opsmith_tensor* only_result(opsmith_plan* plan, opsmith_tensor** inputs, int count) {
  opsmith_tensor_list* results;
  opsmith_tensor* result;
  check(opsmith_plan_run(plan, inputs, count, &results));
  check(opsmith_tensor_list_get(results, 0, &result));
  opsmith_tensor_list_free(results);
  return result;
}

/* Frees the predictions, and returns the loss without its graph. */
static opsmith_tensor* descend(opsmith_optimizer* adam, opsmith_tensor* predictions,
                               const opsmith_tensor* targets) {
  opsmith_tensor *loss, *detached;
  check(opsmith_optimizer_zero_grad(adam, true));
  check(opsmith_mse_loss(predictions, targets, OPSMITH_REDUCTION_MEAN, NULL, &loss));
  check(opsmith_backward(&loss, 1, NULL, 0, NULL, false, NULL, 0));
  check(opsmith_optimizer_step(adam));
  check(opsmith_detach(loss, &detached));
  free_all((opsmith_tensor*[]){predictions, loss}, 2);
  return detached;
}

static opsmith_tensor* step(opsmith_optimizer* adam, opsmith_tensor** weights,
                            opsmith_tensor** batch) {
  opsmith_tensor *hidden, *predictions;
  check(opsmith_linear(batch[0], weights[0], weights[1], &hidden));
  check(opsmith_tanh(hidden, &predictions));
  opsmith_tensor_free(hidden);
  return descend(adam, predictions, batch[1]);
}

static void replay(opsmith_plan* plan, int from, int to) {
  for (int i = from; i < to; ++i) {
    opsmith_tensor* batch[2];
    take_batch(i, batch);
    finish_step(only_result(plan, batch, 2), batch);
  }
}

static opsmith_optimizer* adam_for(opsmith_tensor** weights, int64_t count) {
  opsmith_optimizer* adam;
  check(opsmith_optimizer_adam(weights, count, 0.05, 0.9, 0.999, 1e-8, 0, false, false, &adam));
  return adam;
}

static void record(opsmith_tensor** weights) {
  opsmith_tensor *batch[2], *loss;
  opsmith_recorder* recorder;
  opsmith_plan* plan;
  for (int i = 0; i < 2; ++i) check(opsmith_requires_grad_(weights[i], true));
  opsmith_optimizer* adam = adam_for(weights, 2);
  take_batch(0, batch);
  finish_step(step(adam, weights, batch), batch);

  take_batch(1, batch);
  check(opsmith_plan_begin(batch, 2, &recorder));
  loss = step(adam, weights, batch);
  check(opsmith_plan_end(recorder, &loss, 1, true, &plan));
  opsmith_recorder_free(recorder);
  finish_step(loss, batch);

  replay(plan, 2, 5);
  /* The optimiser itself goes on from where the replays left it. */
  take_batch(5, batch);
  finish_step(step(adam, weights, batch), batch);
  replay(plan, 6, 8);
  check(opsmith_plan_save(plan, "step.plan", kNames, 2, weights, 2));
  opsmith_plan_free(plan);
  opsmith_optimizer_free(adam);
}

static void resume(void) {
  opsmith_plan* plan;
  check(opsmith_plan_load("step.plan", NULL, &plan));
  replay(plan, 8, kSteps);
  check(opsmith_plan_save(plan, "resumed.plan", NULL, 0, NULL, 0));
  opsmith_plan_free(plan);
}

static void fine_tune(void) {
  opsmith_plan* model;
  opsmith_tensor *state[kMostState], *batch[2];
  int64_t count;
  check(opsmith_plan_load("exported.plan", NULL, &model));
  check(opsmith_plan_state_count(model, &count));
  if (count > kMostState) exit(1);
  for (int64_t i = 0; i < count; ++i) {
    opsmith_string* name;
    check(opsmith_plan_state_name(model, i, &name));
    check(opsmith_plan_state(model, opsmith_string_data(name), &state[i]));
    opsmith_string_free(name);
  }
  opsmith_optimizer* adam = adam_for(state, count);
  for (int i = 0; i < kSteps; ++i) {
    take_batch(i, batch);
    finish_step(descend(adam, only_result(model, batch, 1), batch[1]), batch);
  }
  check(opsmith_plan_save(model, "tuned.plan", NULL, 0, NULL, 0));
  opsmith_optimizer_free(adam);
  free_all(state, count);
  opsmith_plan_free(model);
}

int main(void) {
  opsmith_weights* file;
  opsmith_tensor* weights[2];
  check(opsmith_weights_open("start.safetensors", &file));
  for (int i = 0; i < 2; ++i) {
    check(opsmith_weights_get(file, kNames[i], &weights[i]));
    check(opsmith_weights_get(file, i ? "ys" : "xs", &data[i]));
  }
  opsmith_weights_free(file);
  record(weights);
  free_all(weights, 2);
  resume();
  fine_tune();
  free_all(data, 2);
  return 0;
}
