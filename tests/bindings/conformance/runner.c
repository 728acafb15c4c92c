/* Runs each case that the first file has tensors for, and saves what they give in the second. */
#include <math.h>
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { kMost = 1 << 14, kName = 24 };
static opsmith_tensor *given[64], *kept[kMost];
static char names[kMost][kName];
static int given_count, kept_count, current, first_of_current;

static void check(opsmith_error* error) {
  if (error) fputs(opsmith_error_message(error), stderr), exit(1);
}

static void keep_tensor(opsmith_tensor* tensor) {
  snprintf(names[kept_count], kName, "%d.%d", current, kept_count - first_of_current);
  kept[kept_count++] = tensor;
}

static void keep_list(opsmith_tensor_list* list) {
  int64_t count;
  opsmith_tensor* item;
  check(opsmith_tensor_list_size(list, &count));
  for (int64_t i = 0; i < count; ++i)
    check(opsmith_tensor_list_get(list, i, &item)), keep_tensor(item);
  opsmith_tensor_list_free(list);
}

static void keep_number(double number) {
  opsmith_tensor* tensor;
  check(opsmith_from_array(&number, 1, OPSMITH_DTYPE_FLOAT64, NULL, 0, &tensor));
  keep_tensor(tensor);
}

#define KEEP(value)                    \
  _Generic(value,                      \
      opsmith_tensor*: keep_tensor,    \
      opsmith_tensor_list*: keep_list, \
      default: keep_number)(value)

static void keep_given(int index) {
  opsmith_tensor* tensor;
  check(opsmith_tensor_retain(given[index], &tensor));
  keep_tensor(tensor);
}

static opsmith_tensor* wrapped(opsmith_scalar number) {
  check(opsmith_wrap_number(number, &given[given_count]));
  return given[given_count++];
}

#include "cases.h"

static bool has(const opsmith_weights* file, const char* name) {
  bool is_there;
  check(opsmith_weights_contains(file, name, &is_there));
  return is_there;
}

int main(int count, char** arguments) {
  opsmith_weights* file;
  char name[kName];
  static const char* listed[kMost];
  if (count != 3) return 2;
  check(opsmith_weights_open(arguments[1], &file));
  for (current = 0; current < (int)(sizeof cases / sizeof *cases); ++current) {
    if (snprintf(name, kName, "%d", current), !has(file, name)) continue;
    while (snprintf(name, kName, "%d.%d", current, given_count), has(file, name))
      check(opsmith_weights_get(file, name, &given[given_count++]));
    check(opsmith_manual_seed(7));
    first_of_current = kept_count;
    opsmith_error* const error = cases[current]();
    if (error) printf("%d %d\n", current, opsmith_error_kind(error));
    opsmith_error_free(error);
    while (given_count > 0) opsmith_tensor_free(given[--given_count]);
  }
  for (int i = 0; i < kept_count; ++i) listed[i] = names[i];
  check(opsmith_weights_save_short(arguments[2], listed, kept_count, kept, kept_count));
  return 0;
}
