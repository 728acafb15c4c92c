/* Classifies a batch of images with a ResNet-18 that was exported from PyTorch.
 *
 *     python export_resnet18.py run
 *     cc classify.c $(opsmith config --cflags --libs) -o classify
 *     ./classify run/resnet18.plan run/images.safetensors
 */
#include <inttypes.h>
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kBest = 5 };

static void check(opsmith_error* error) {
  if (error) {
    fprintf(stderr, "%s\n", opsmith_error_message(error));
    opsmith_error_free(error);
    exit(1);
  }
}

static void print_best(const opsmith_tensor* logits) {
  opsmith_tensor *all, *chances, *classes;
  void *chance, *index;
  int64_t images;
  check(opsmith_softmax(logits, 1, NULL, &all));
  check(opsmith_topk(all, kBest, 1, true, true, &chances, &classes));
  check(opsmith_tensor_size(logits, 0, &images));
  check(opsmith_tensor_data_ptr(chances, &chance));
  check(opsmith_tensor_data_ptr(classes, &index));
  for (int64_t i = 0; i < images * kBest; ++i)
    printf("image %" PRId64 "  class %3" PRId64 "  %.1f%%\n", i / kBest, ((int64_t*)index)[i],
           100 * ((float*)chance)[i]);
  opsmith_tensor_free(all);
  opsmith_tensor_free(chances);
  opsmith_tensor_free(classes);
}

int main(int count, char** arguments) {
  opsmith_plan* model;
  opsmith_weights* file;
  opsmith_tensor *images, *logits;
  opsmith_tensor_list* results;
  if (count != 3) return fprintf(stderr, "usage: classify PLAN IMAGES\n"), 2;
  check(opsmith_plan_load(arguments[1], NULL, &model));
  check(opsmith_weights_open(arguments[2], &file));
  check(opsmith_weights_get(file, "images", &images));

  /* A plan optimises itself only when no gradient is needed. */
  check(opsmith_set_grad_enabled(false));
  check(opsmith_plan_run(model, &images, 1, &results));
  check(opsmith_tensor_list_get(results, 0, &logits));
  print_best(logits);

  opsmith_tensor_free(logits);
  opsmith_tensor_list_free(results);
  opsmith_tensor_free(images);
  opsmith_weights_free(file);
  opsmith_plan_free(model);
  return 0;
}
