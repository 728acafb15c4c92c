// Generated from the registry. Do not edit.

package executorch

/*
#include <opsmith/executorch.h>

__attribute__((weak)) __thread uintptr_t opsmith_go_scope;

static struct go_opsmith_executorch_version {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_executorch_version(void) {
  struct go_opsmith_executorch_version r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_version(&r.out0);
  return r;
}

static struct go_opsmith_executorch_describe_status {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_executorch_describe_status(int32_t a0) {
  struct go_opsmith_executorch_describe_status r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_describe_status(a0 - 1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_backends {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_backends(void) {
  struct go_opsmith_executorch_backends r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_backends(&r.out0);
  return r;
}

static struct go_opsmith_executorch_source_from_bytes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_source* out0;
  void* out0_free;
} go_opsmith_executorch_source_from_bytes(void* a0, int64_t a1) {
  struct go_opsmith_executorch_source_from_bytes r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_source_free};
  r.error = opsmith_executorch_source_from_bytes((void*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_source_from_memory {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_source* out0;
  void* out0_free;
} go_opsmith_executorch_source_from_memory(void* a0, int64_t a1, void* a2, void* a3) {
  struct go_opsmith_executorch_source_from_memory r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_source_free};
  r.error = opsmith_executorch_source_from_memory(
      (void*)a0, a1, (opsmith_deleter)a2, (void*)a3, &r.out0);
  return r;
}

static struct go_opsmith_executorch_source_from_file {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_source* out0;
  void* out0_free;
} go_opsmith_executorch_source_from_file(const char* a0, int32_t a1) {
  struct go_opsmith_executorch_source_from_file r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_source_free};
  r.error = opsmith_executorch_source_from_file(a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_source_header {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_header out0;
} go_opsmith_executorch_source_header(uintptr_t a0) {
  struct go_opsmith_executorch_source_header r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_source_header((opsmith_executorch_source*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_program_load {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_program* out0;
  void* out0_free;
} go_opsmith_executorch_program_load(uintptr_t a0, int32_t a1) {
  struct go_opsmith_executorch_program_load r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_program_free};
  r.error = opsmith_executorch_program_load((opsmith_executorch_source*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_program_method_names {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_program_method_names(uintptr_t a0) {
  struct go_opsmith_executorch_program_method_names r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_program_method_names((opsmith_executorch_program*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_program_metadata {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_metadata* out0;
  void* out0_free;
} go_opsmith_executorch_program_metadata(uintptr_t a0, const char* a1) {
  struct go_opsmith_executorch_program_metadata r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_metadata_free};
  r.error = opsmith_executorch_program_metadata((opsmith_executorch_program*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_program_named_data {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_named_data* out0;
  void* out0_free;
} go_opsmith_executorch_program_named_data(uintptr_t a0) {
  struct go_opsmith_executorch_program_named_data r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_named_data_free};
  r.error = opsmith_executorch_program_named_data((opsmith_executorch_program*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_named_data_load {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_named_data* out0;
  void* out0_free;
} go_opsmith_executorch_named_data_load(uintptr_t a0) {
  struct go_opsmith_executorch_named_data_load r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_named_data_free};
  r.error = opsmith_executorch_named_data_load((opsmith_executorch_source*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_named_data_keys {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_named_data_keys(uintptr_t a0) {
  struct go_opsmith_executorch_named_data_keys r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_named_data_keys((opsmith_executorch_named_data*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_named_data_layout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_layout* out0;
  void* out0_free;
} go_opsmith_executorch_named_data_layout(uintptr_t a0, const char* a1) {
  struct go_opsmith_executorch_named_data_layout r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_layout_free};
  r.error = opsmith_executorch_named_data_layout((opsmith_executorch_named_data*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_named_data_get {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_named_data_get(uintptr_t a0, const char* a1) {
  struct go_opsmith_executorch_named_data_get r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_named_data_get((opsmith_executorch_named_data*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_metadata_count {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_executorch_metadata_count(uintptr_t a0, int32_t a1) {
  struct go_opsmith_executorch_metadata_count r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_metadata_count((opsmith_executorch_metadata*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_metadata_value {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_tag out0;
  opsmith_executorch_layout* out1;
  void* out1_free;
} go_opsmith_executorch_metadata_value(uintptr_t a0, int32_t a1, int64_t a2) {
  struct go_opsmith_executorch_metadata_value r = {.scope = opsmith_go_scope, .out1_free = opsmith_executorch_layout_free};
  r.error = opsmith_executorch_metadata_value(
      (opsmith_executorch_metadata*)a0, a1 - 1, a2, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_executorch_metadata_structure {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_executorch_metadata_structure(uintptr_t a0, int32_t a1) {
  struct go_opsmith_executorch_metadata_structure r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_metadata_structure(
      (opsmith_executorch_metadata*)a0, a1 - 1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_metadata_planned_sizes {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_extents out0;
} go_opsmith_executorch_metadata_planned_sizes(uintptr_t a0) {
  struct go_opsmith_executorch_metadata_planned_sizes r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_metadata_planned_sizes((opsmith_executorch_metadata*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_metadata_backends {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_metadata_backends(uintptr_t a0) {
  struct go_opsmith_executorch_metadata_backends r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_metadata_backends((opsmith_executorch_metadata*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_metadata_needs_data {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_executorch_metadata_needs_data(uintptr_t a0) {
  struct go_opsmith_executorch_metadata_needs_data r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_metadata_needs_data((opsmith_executorch_metadata*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_arena_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_arena* out0;
  void* out0_free;
} go_opsmith_executorch_arena_new(int64_t a0) {
  struct go_opsmith_executorch_arena_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_arena_free};
  r.error = opsmith_executorch_arena_new(a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_arena_from_memory {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_arena* out0;
  void* out0_free;
} go_opsmith_executorch_arena_from_memory(void* a0, int64_t a1, void* a2, void* a3) {
  struct go_opsmith_executorch_arena_from_memory r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_arena_free};
  r.error = opsmith_executorch_arena_from_memory(
      (void*)a0, a1, (opsmith_deleter)a2, (void*)a3, &r.out0);
  return r;
}

static struct go_opsmith_executorch_arena_allocate {
  opsmith_error* error;
  uintptr_t scope;
  void* out0;
} go_opsmith_executorch_arena_allocate(uintptr_t a0, int64_t a1, int64_t a2) {
  struct go_opsmith_executorch_arena_allocate r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_arena_allocate((opsmith_executorch_arena*)a0, a1, a2, &r.out0);
  return r;
}

static struct go_opsmith_executorch_arena_usage {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
} go_opsmith_executorch_arena_usage(uintptr_t a0) {
  struct go_opsmith_executorch_arena_usage r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_arena_usage((opsmith_executorch_arena*)a0, &r.out0, &r.out1);
  return r;
}

static struct go_opsmith_executorch_profiler_new {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_profiler* out0;
  void* out0_free;
} go_opsmith_executorch_profiler_new(uintptr_t a0) {
  struct go_opsmith_executorch_profiler_new r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_profiler_free};
  r.error = opsmith_executorch_profiler_new((opsmith_executorch_arena*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_profiler_take {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_profiler_take(uintptr_t a0) {
  struct go_opsmith_executorch_profiler_take r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_profiler_take((opsmith_executorch_profiler*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_method_load {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_method* out0;
  void* out0_free;
} go_opsmith_executorch_method_load(
    uintptr_t a0, const char* a1, uintptr_t a2, uintptr_t a3, uintptr_t a4, const char* a5,
    int64_t a5_len, uintptr_t a6) {
  struct go_opsmith_executorch_method_load r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_method_free};
  r.error = opsmith_executorch_method_load(
      (opsmith_executorch_program*)a0, a1, (opsmith_executorch_named_data*)a2,
      (opsmith_executorch_profiler*)a3, (opsmith_executorch_arena*)a4,
      (opsmith_executorch_arena* const*)a5, a5_len, (opsmith_executorch_arena*)a6, &r.out0);
  return r;
}

static struct go_opsmith_executorch_method_run {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_method_run(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_executorch_method_run r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_method_run(
      (opsmith_executorch_method*)a0, (opsmith_executorch_value* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_method_set_input {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_method_set_input(uintptr_t a0, int64_t a1, uintptr_t a2) {
  struct go_opsmith_executorch_method_set_input r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_method_set_input(
      (opsmith_executorch_method*)a0, a1, (opsmith_executorch_value*)a2);
  return r;
}

static struct go_opsmith_executorch_method_execute {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_method_execute(uintptr_t a0) {
  struct go_opsmith_executorch_method_execute r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_method_execute((opsmith_executorch_method*)a0);
  return r;
}

static struct go_opsmith_executorch_method_output {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_method_output(uintptr_t a0, int64_t a1) {
  struct go_opsmith_executorch_method_output r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_method_output((opsmith_executorch_method*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_method_attribute {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_method_attribute(uintptr_t a0, const char* a1) {
  struct go_opsmith_executorch_method_attribute r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_method_attribute((opsmith_executorch_method*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_method_set_attribute {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_method_set_attribute(uintptr_t a0, const char* a1, uintptr_t a2) {
  struct go_opsmith_executorch_method_set_attribute r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_method_set_attribute(
      (opsmith_executorch_method*)a0, a1, (opsmith_executorch_value*)a2);
  return r;
}

static struct go_opsmith_executorch_value_none {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_none(void) {
  struct go_opsmith_executorch_value_none r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_none(&r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_bool {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_bool(bool a0) {
  struct go_opsmith_executorch_value_from_bool r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_bool(a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_int {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_int(int64_t a0) {
  struct go_opsmith_executorch_value_from_int r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_int(a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_double {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_double(double a0) {
  struct go_opsmith_executorch_value_from_double r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_double(a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_string {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_string(const char* a0) {
  struct go_opsmith_executorch_value_from_string r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_string(a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_list {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_list(int32_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_executorch_value_from_list r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_list(
      a0 - 1, (opsmith_executorch_value* const*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_tensor(
    int32_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len, void* a3) {
  struct go_opsmith_executorch_value_from_tensor r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_tensor(
      a0 - 1, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, (void*)a3, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_from_array {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_from_array(
    void* a0, int64_t a1, int32_t a2, const char* a3, int64_t a3_len) {
  struct go_opsmith_executorch_value_from_array r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_from_array(
      (void*)a0, a1, a2 - 1, (const int64_t*)a3, a3_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_to_array {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_value_to_array(uintptr_t a0, void* a1, int64_t a2, int32_t a3) {
  struct go_opsmith_executorch_value_to_array r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_to_array((opsmith_executorch_value*)a0, (void*)a1, a2, a3 - 1);
  return r;
}

static struct go_opsmith_executorch_value_copy {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_copy(uintptr_t a0) {
  struct go_opsmith_executorch_value_copy r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_copy((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_tag {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_tag out0;
} go_opsmith_executorch_value_tag(uintptr_t a0) {
  struct go_opsmith_executorch_value_tag r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_tag((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_bool {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
} go_opsmith_executorch_value_bool(uintptr_t a0) {
  struct go_opsmith_executorch_value_bool r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_bool((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_int {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_executorch_value_int(uintptr_t a0) {
  struct go_opsmith_executorch_value_int r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_int((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_double {
  opsmith_error* error;
  uintptr_t scope;
  double out0;
} go_opsmith_executorch_value_double(uintptr_t a0) {
  struct go_opsmith_executorch_value_double r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_double((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_string {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_string* out0;
} go_opsmith_executorch_value_string(uintptr_t a0) {
  struct go_opsmith_executorch_value_string r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_string((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_length {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_executorch_value_length(uintptr_t a0) {
  struct go_opsmith_executorch_value_length r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_length((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_item {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_value* out0;
  void* out0_free;
} go_opsmith_executorch_value_item(uintptr_t a0, int64_t a1) {
  struct go_opsmith_executorch_value_item r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_value_free};
  r.error = opsmith_executorch_value_item((opsmith_executorch_value*)a0, a1, &r.out0);
  return r;
}

static struct go_opsmith_executorch_value_tensor {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_element out0;
  opsmith_extents out1;
  opsmith_extents out2;
  void* out3;
} go_opsmith_executorch_value_tensor(uintptr_t a0) {
  struct go_opsmith_executorch_value_tensor r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_value_tensor(
      (opsmith_executorch_value*)a0, &r.out0, &r.out1, &r.out2, &r.out3);
  return r;
}

static struct go_opsmith_executorch_value_layout {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_layout* out0;
  void* out0_free;
} go_opsmith_executorch_value_layout(uintptr_t a0) {
  struct go_opsmith_executorch_value_layout r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_layout_free};
  r.error = opsmith_executorch_value_layout((opsmith_executorch_value*)a0, &r.out0);
  return r;
}

static struct go_opsmith_executorch_layout_from_dim_order {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_layout* out0;
  void* out0_free;
} go_opsmith_executorch_layout_from_dim_order(
    int32_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_executorch_layout_from_dim_order r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_layout_free};
  r.error = opsmith_executorch_layout_from_dim_order(
      a0 - 1, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_layout_from_strides {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_layout* out0;
  void* out0_free;
} go_opsmith_executorch_layout_from_strides(
    int32_t a0, const char* a1, int64_t a1_len, const char* a2, int64_t a2_len) {
  struct go_opsmith_executorch_layout_from_strides r = {.scope = opsmith_go_scope, .out0_free = opsmith_executorch_layout_free};
  r.error = opsmith_executorch_layout_from_strides(
      a0 - 1, (const int64_t*)a1, a1_len, (const int64_t*)a2, a2_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_layout_shape {
  opsmith_error* error;
  uintptr_t scope;
  opsmith_executorch_element out0;
  opsmith_extents out1;
  opsmith_extents out2;
  opsmith_extents out3;
} go_opsmith_executorch_layout_shape(uintptr_t a0) {
  struct go_opsmith_executorch_layout_shape r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_layout_shape(
      (opsmith_executorch_layout*)a0, &r.out0, &r.out1, &r.out2, &r.out3);
  return r;
}

static struct go_opsmith_executorch_layout_size {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
  int64_t out1;
  int64_t out2;
} go_opsmith_executorch_layout_size(uintptr_t a0) {
  struct go_opsmith_executorch_layout_size r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_layout_size(
      (opsmith_executorch_layout*)a0, &r.out0, &r.out1, &r.out2);
  return r;
}

static struct go_opsmith_executorch_layout_traits {
  opsmith_error* error;
  uintptr_t scope;
  bool out0;
  bool out1;
  bool out2;
  opsmith_string* out3;
} go_opsmith_executorch_layout_traits(uintptr_t a0) {
  struct go_opsmith_executorch_layout_traits r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_layout_traits(
      (opsmith_executorch_layout*)a0, &r.out0, &r.out1, &r.out2, &r.out3);
  return r;
}

static struct go_opsmith_executorch_layout_offset {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_executorch_layout_offset(uintptr_t a0, const char* a1, int64_t a1_len) {
  struct go_opsmith_executorch_layout_offset r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_layout_offset(
      (opsmith_executorch_layout*)a0, (const int64_t*)a1, a1_len, &r.out0);
  return r;
}

static struct go_opsmith_executorch_set_log_hook {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_set_log_hook(void* a0) {
  struct go_opsmith_executorch_set_log_hook r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_set_log_hook((opsmith_executorch_log_hook)a0);
  return r;
}

static struct go_opsmith_executorch_set_clock_hook {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_set_clock_hook(void* a0, void* a1) {
  struct go_opsmith_executorch_set_clock_hook r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_set_clock_hook((opsmith_executorch_clock_hook)a0, (void*)a1);
  return r;
}

static struct go_opsmith_executorch_set_memory_hooks {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_set_memory_hooks(void* a0, void* a1) {
  struct go_opsmith_executorch_set_memory_hooks r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_set_memory_hooks(
      (opsmith_executorch_allocate_hook)a0, (opsmith_deleter)a1);
  return r;
}

static struct go_opsmith_executorch_set_abort_hook {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_set_abort_hook(void* a0) {
  struct go_opsmith_executorch_set_abort_hook r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_set_abort_hook((opsmith_executorch_abort_hook)a0);
  return r;
}

static struct go_opsmith_executorch_log {
  opsmith_error* error;
  uintptr_t scope;
} go_opsmith_executorch_log(int32_t a0, const char* a1) {
  struct go_opsmith_executorch_log r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_log(a0 - 1, a1);
  return r;
}

static struct go_opsmith_executorch_clock {
  opsmith_error* error;
  uintptr_t scope;
  int64_t out0;
} go_opsmith_executorch_clock(void) {
  struct go_opsmith_executorch_clock r = {.scope = opsmith_go_scope};
  r.error = opsmith_executorch_clock(&r.out0);
  return r;
}
*/
import "C"

import (
	"opsmith/cabi"
	"unsafe"
)

// Version is opsmith_executorch_version. The ExecuTorch release that this library was built for,
// and needs.
func Version() (string, error) {
	var c cabi.Call
	var out0 string
	if c.IsReady() {
		r := C.go_opsmith_executorch_version()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// DescribeStatus is opsmith_executorch_describe_status. The error code's name, a colon and a
// sentence.
func DescribeStatus(status Status) (string, error) {
	var c cabi.Call
	var out0 string
	if c.IsReady() {
		r := C.go_opsmith_executorch_describe_status(C.int32_t(status))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Backends is opsmith_executorch_backends. The names of the back ends that the runtime has, as a
// tuple of strings.
func Backends() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	if c.IsReady() {
		r := C.go_opsmith_executorch_backends()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SourceFromBytes is opsmith_executorch_source_from_bytes. A copy of the bytes.
func SourceFromBytes(data unsafe.Pointer, size int) (*Source, error) {
	var c cabi.Call
	var out0 *Source
	if c.IsReady() {
		r := C.go_opsmith_executorch_source_from_bytes(data, C.int64_t(size))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Source)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SourceFromMemoryOptions has the optional arguments of SourceFromMemory. A zero field is its default.
type SourceFromMemoryOptions struct {
	// By default, None.
	Deleter unsafe.Pointer
	// By default, None.
	Context unsafe.Pointer
}

// SourceFromMemory is opsmith_executorch_source_from_memory. The caller's bytes, aligned to 16,
// with no copy. They must not change until `deleter` is called, which a failed call does not do.
func SourceFromMemory(data unsafe.Pointer, size int, options ...SourceFromMemoryOptions) (*Source, error) {
	var c cabi.Call
	var out0 *Source
	var o SourceFromMemoryOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	if c.IsReady() {
		r := C.go_opsmith_executorch_source_from_memory(data, C.int64_t(size), o.Deleter, o.Context)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Source)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SourceFromFileOptions has the optional arguments of SourceFromFile. A zero field is its default.
type SourceFromFileOptions struct {
	// By default, file.
	Mode LoadMode
}

// SourceFromFile is opsmith_executorch_source_from_file. A file, which stays open and must not
// change.
//
// Nothing checks this: a mapped file must not change.
func SourceFromFile(path string, options ...SourceFromFileOptions) (*Source, error) {
	var c cabi.Call
	var out0 *Source
	var o SourceFromFileOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Text(path, "path")
	if c.IsReady() {
		r := C.go_opsmith_executorch_source_from_file((*C.char)(a0), C.int32_t(cabi.Or(o.Mode, LoadModeFile)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Source)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Header is opsmith_executorch_source_header. Whether it starts as a program of a version that this
// runtime reads.
func (source *Source) Header() (HeaderStatus, error) {
	var c cabi.Call
	var out0 HeaderStatus
	a0 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_executorch_source_header(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = HeaderStatus(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// ProgramLoadOptions has the optional arguments of ProgramLoad. A zero field is its default.
type ProgramLoadOptions struct {
	// By default, full.
	Verification Verification
}

// ProgramLoad is opsmith_executorch_program_load. Loads a program. Every index in it is checked at
// both levels.
func ProgramLoad(source *Source, options ...ProgramLoadOptions) (*Program, error) {
	var c cabi.Call
	var out0 *Program
	var o ProgramLoadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_executorch_program_load(C.uintptr_t(a0), C.int32_t(cabi.Or(o.Verification, VerificationFull)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Program)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MethodNames is opsmith_executorch_program_method_names. The methods' names, as a tuple of
// strings.
func (program *Program) MethodNames() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(program), "program")
	if c.IsReady() {
		r := C.go_opsmith_executorch_program_method_names(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Metadata is opsmith_executorch_program_metadata. Describes a method.
func (program *Program) Metadata(name string) (*Metadata, error) {
	var c cabi.Call
	var out0 *Metadata
	a0 := c.Handle((*cabi.Handle)(program), "program")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_executorch_program_metadata(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Metadata)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NamedData is opsmith_executorch_program_named_data. The named data inside the program, if it has
// any.
func (program *Program) NamedData() (*NamedData, error) {
	var c cabi.Call
	var out0 *NamedData
	a0 := c.Handle((*cabi.Handle)(program), "program")
	if c.IsReady() {
		r := C.go_opsmith_executorch_program_named_data(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*NamedData)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NamedDataLoad is opsmith_executorch_named_data_load. Loads a .ptd file.
func NamedDataLoad(source *Source) (*NamedData, error) {
	var c cabi.Call
	var out0 *NamedData
	a0 := c.Handle((*cabi.Handle)(source), "source")
	if c.IsReady() {
		r := C.go_opsmith_executorch_named_data_load(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*NamedData)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Keys is opsmith_executorch_named_data_keys. The keys, as a tuple of strings.
func (data *NamedData) Keys() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(data), "data")
	if c.IsReady() {
		r := C.go_opsmith_executorch_named_data_keys(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Layout is opsmith_executorch_named_data_layout. The layout of the tensor at a key, or nothing for
// a blob.
func (data *NamedData) Layout(key string) (*TensorLayout, error) {
	var c cabi.Call
	var out0 *TensorLayout
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Text(key, "key")
	if c.IsReady() {
		r := C.go_opsmith_executorch_named_data_layout(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TensorLayout)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Get is opsmith_executorch_named_data_get. A copy of the tensor at a key. A blob comes as uint8.
func (data *NamedData) Get(key string) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(data), "data")
	a1 := c.Text(key, "key")
	if c.IsReady() {
		r := C.go_opsmith_executorch_named_data_get(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Count is opsmith_executorch_metadata_count. How many inputs, outputs or attributes the method
// has.
func (metadata *Metadata) Count(role Role) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_count(C.uintptr_t(a0), C.int32_t(role))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Value is opsmith_executorch_metadata_value. One of them. A dynamic tensor's layout gives its
// largest sizes.
func (metadata *Metadata) Value(role Role, index int) (Tag, *TensorLayout, error) {
	var c cabi.Call
	var out0 Tag
	var out1 *TensorLayout
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_value(C.uintptr_t(a0), C.int32_t(role), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Tag(r.out0 + 1)
			out1 = (*TensorLayout)(cabi.Own(unsafe.Pointer(r.out1), r.out1_free, uintptr(r.scope)))
		}
	}
	return out0, out1, c.End()
}

// Structure is opsmith_executorch_metadata_structure. How the inputs or the outputs nest, as the
// exporter wrote it: PyTorch's JSON for a pytree, or empty text.
func (metadata *Metadata) Structure(role Role) (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_structure(C.uintptr_t(a0), C.int32_t(role))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// PlannedSizes is opsmith_executorch_metadata_planned_sizes. The bytes of each planned buffer. They
// live as long as the metadata.
func (metadata *Metadata) PlannedSizes() ([]int, error) {
	var c cabi.Call
	var out0 []int
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_planned_sizes(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.Extents(unsafe.Pointer(r.out0.data), int(r.out0.length))
		}
	}
	return out0, c.End()
}

// Backends is opsmith_executorch_metadata_backends. The back ends that the method delegates to, as
// a tuple of strings.
func (metadata *Metadata) Backends() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_backends(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// NeedsData is opsmith_executorch_metadata_needs_data. Whether the method has tensors that are kept
// in a .ptd file.
func (metadata *Metadata) NeedsData() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(metadata), "metadata")
	if c.IsReady() {
		r := C.go_opsmith_executorch_metadata_needs_data(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// NewArena is opsmith_executorch_arena_new. An arena of its own memory.
func NewArena(size int) (*Arena, error) {
	var c cabi.Call
	var out0 *Arena
	if c.IsReady() {
		r := C.go_opsmith_executorch_arena_new(C.int64_t(size))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Arena)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ArenaFromMemoryOptions has the optional arguments of ArenaFromMemory. A zero field is its default.
type ArenaFromMemoryOptions struct {
	// By default, None.
	Deleter unsafe.Pointer
	// By default, None.
	Context unsafe.Pointer
}

// ArenaFromMemory is opsmith_executorch_arena_from_memory. An arena over the caller's buffer,
// aligned to 16, which it fills with zeros. Arenas that overlap cannot be in use at once. A failed
// call does not call `deleter`.
func ArenaFromMemory(data unsafe.Pointer, size int, options ...ArenaFromMemoryOptions) (*Arena, error) {
	var c cabi.Call
	var out0 *Arena
	var o ArenaFromMemoryOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	if c.IsReady() {
		r := C.go_opsmith_executorch_arena_from_memory(data, C.int64_t(size), o.Deleter, o.Context)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Arena)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ArenaAllocateOptions has the optional arguments of Allocate. A zero field is its default.
type ArenaAllocateOptions struct {
	// By default, 16.
	Alignment *int
}

// Allocate is opsmith_executorch_arena_allocate. Takes bytes from an arena, as a method does from
// its method memory. They last as long as the arena.
func (arena *Arena) Allocate(size int, options ...ArenaAllocateOptions) (unsafe.Pointer, error) {
	var c cabi.Call
	var out0 unsafe.Pointer
	var o ArenaAllocateOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(arena), "arena")
	if c.IsReady() {
		r := C.go_opsmith_executorch_arena_allocate(C.uintptr_t(a0), C.int64_t(size), C.int64_t(*cabi.OrPointer[int](o.Alignment, 16)))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = unsafe.Pointer(r.out0)
		}
	}
	return out0, c.End()
}

// Usage is opsmith_executorch_arena_usage. The bytes that have been taken from the arena, and its
// size.
func (arena *Arena) Usage() (int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	a0 := c.Handle((*cabi.Handle)(arena), "arena")
	if c.IsReady() {
		r := C.go_opsmith_executorch_arena_usage(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
		}
	}
	return out0, out1, c.End()
}

// ProfilerNewOptions has the optional arguments of NewProfiler. A zero field is its default.
type ProfilerNewOptions struct {
	// By default, None.
	Memory *Arena
}

// NewProfiler is opsmith_executorch_profiler_new. A profiler that grows as it must, or that keeps
// to an arena of over 131,520 bytes.
func NewProfiler(options ...ProfilerNewOptions) (*Profiler, error) {
	var c cabi.Call
	var out0 *Profiler
	var o ProfilerNewOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(o.Memory), "memory")
	if c.IsReady() {
		r := C.go_opsmith_executorch_profiler_new(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Profiler)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Take is opsmith_executorch_profiler_take. The events so far as an ETDump in a uint8 tensor, which
// is empty if there were none. It then starts again.
func (profiler *Profiler) Take() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(profiler), "profiler")
	if c.IsReady() {
		r := C.go_opsmith_executorch_profiler_take(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// MethodLoadOptions has the optional arguments of MethodLoad. A zero field is its default.
type MethodLoadOptions struct {
	// By default, None.
	Data *NamedData
	// By default, None.
	Profiler *Profiler
	// By default, None.
	MethodMemory *Arena
	// By default, [].
	PlannedMemory []*Arena
	// By default, None.
	TemporaryMemory *Arena
}

// MethodLoad is opsmith_executorch_method_load. Loads a method. Memory that is not given is sized
// and allocated for this method alone, but for buffers that were exported as shared, which are the
// program's. Methods that share those, an arena or a profiler take turns, and those that share
// planned memory share their state.
func MethodLoad(program *Program, name string, options ...MethodLoadOptions) (*Method, error) {
	var c cabi.Call
	var out0 *Method
	var o MethodLoadOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	a0 := c.Handle((*cabi.Handle)(program), "program")
	a1 := c.Text(name, "name")
	a2 := c.Handle((*cabi.Handle)(o.Data), "data")
	a3 := c.Handle((*cabi.Handle)(o.Profiler), "profiler")
	a4 := c.Handle((*cabi.Handle)(o.MethodMemory), "method_memory")
	a5 := cabi.Handles(&c, cabi.OrList(o.PlannedMemory, []*Arena{}), "planned_memory")
	a6 := c.Handle((*cabi.Handle)(o.TemporaryMemory), "temporary_memory")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_load(C.uintptr_t(a0), (*C.char)(a1), C.uintptr_t(a2), C.uintptr_t(a3), C.uintptr_t(a4), (*C.char)(a5.Data), C.int64_t(a5.Length), C.uintptr_t(a6))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Method)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Run is opsmith_executorch_method_run. Runs the method on these inputs, in one turn. It gives a
// tuple of copies of the outputs.
func (method *Method) Run(inputs []*Value) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(method), "method")
	a1 := cabi.Handles(&c, inputs, "inputs")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_run(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetInput is opsmith_executorch_method_set_input. Checks an input, and keeps a copy of it for
// every later `method_execute`.
func (method *Method) SetInput(index int, value *Value) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(method), "method")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_set_input(C.uintptr_t(a0), C.int64_t(index), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Execute is opsmith_executorch_method_execute. Runs the method on the inputs that were set.
func (method *Method) Execute() error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(method), "method")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_execute(C.uintptr_t(a0))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Output is opsmith_executorch_method_output. An output of the last `method_execute`. Later calls
// do not change it.
func (method *Method) Output(index int) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(method), "method")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_output(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Attribute is opsmith_executorch_method_attribute. A copy of a named buffer or parameter, as it is
// now.
func (method *Method) Attribute(name string) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(method), "method")
	a1 := c.Text(name, "name")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_attribute(C.uintptr_t(a0), (*C.char)(a1))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// SetAttribute is opsmith_executorch_method_set_attribute. Overwrites a named, mutable buffer with
// a tensor of its element type and shape.
func (method *Method) SetAttribute(name string, value *Value) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(method), "method")
	a1 := c.Text(name, "name")
	a2 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_method_set_attribute(C.uintptr_t(a0), (*C.char)(a1), C.uintptr_t(a2))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// ValueNone is opsmith_executorch_value_none. The value that holds nothing.
func ValueNone() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_none()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromBool is opsmith_executorch_value_from_bool. A boolean.
func ValueFromBool(value bool) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_bool(C.bool(value))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromInt is opsmith_executorch_value_from_int. An integer.
func ValueFromInt(value int) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_int(C.int64_t(value))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromDouble is opsmith_executorch_value_from_double. A double.
func ValueFromDouble(value float64) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_double(C.double(value))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromString is opsmith_executorch_value_from_string. A copy of the text.
func ValueFromString(value string) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Text(value, "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_string((*C.char)(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromList is opsmith_executorch_value_from_list. A list, whose items must suit its tag.
func ValueFromList(tag Tag, items []*Value) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a1 := cabi.Handles(&c, items, "items")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_list(C.int32_t(tag), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromTensor is opsmith_executorch_value_from_tensor. A tensor over the caller's memory, which
// must outlive the value. Strides count elements and may be negative or 0. With none, it is
// row-major.
func ValueFromTensor(element ElementType, sizes []int, strides []int, data unsafe.Pointer) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a1 := cabi.Numbers(sizes)
	a2 := cabi.Numbers(strides)
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_tensor(C.int32_t(element), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length), data)
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ValueFromArray is opsmith_executorch_value_from_array. A tensor with a copy of `count` elements
// in row-major order.
func ValueFromArray(data unsafe.Pointer, count int, element ElementType, sizes []int) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a3 := cabi.Numbers(sizes)
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_from_array(data, C.int64_t(count), C.int32_t(element), (*C.char)(a3.Data), C.int64_t(a3.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// ToArray is opsmith_executorch_value_to_array. Copies a tensor's elements, in row-major order,
// into an array of just that many and that type.
func (value *Value) ToArray(data unsafe.Pointer, count int, element ElementType) error {
	var c cabi.Call
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_to_array(C.uintptr_t(a0), data, C.int64_t(count), C.int32_t(element))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Copy is opsmith_executorch_value_copy. The same value with memory of its own, which the caller
// may write to.
func (value *Value) Copy() (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_copy(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tag is opsmith_executorch_value_tag. What the value holds.
func (value *Value) Tag() (Tag, error) {
	var c cabi.Call
	var out0 Tag
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_tag(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = Tag(r.out0 + 1)
		}
	}
	return out0, c.End()
}

// Bool is opsmith_executorch_value_bool. The boolean. Like the other readers, it fails for a value
// of another tag.
func (value *Value) Bool() (bool, error) {
	var c cabi.Call
	var out0 bool
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_bool(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
		}
	}
	return out0, c.End()
}

// Int is opsmith_executorch_value_int. The integer.
func (value *Value) Int() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_int(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Double is opsmith_executorch_value_double. The double.
func (value *Value) Double() (float64, error) {
	var c cabi.Call
	var out0 float64
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_double(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = float64(r.out0)
		}
	}
	return out0, c.End()
}

// String is opsmith_executorch_value_string. The text.
func (value *Value) String() (string, error) {
	var c cabi.Call
	var out0 string
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_string(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = cabi.String(unsafe.Pointer(r.out0))
		}
	}
	return out0, c.End()
}

// Length is opsmith_executorch_value_length. How many items a list has.
func (value *Value) Length() (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_length(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// Item is opsmith_executorch_value_item. One item of a list.
func (value *Value) Item(index int) (*Value, error) {
	var c cabi.Call
	var out0 *Value
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_item(C.uintptr_t(a0), C.int64_t(index))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*Value)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Tensor is opsmith_executorch_value_tensor. A tensor's parts, which live as long as the value.
func (value *Value) Tensor() (ElementType, []int, []int, unsafe.Pointer, error) {
	var c cabi.Call
	var out0 ElementType
	var out1 []int
	var out2 []int
	var out3 unsafe.Pointer
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_tensor(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = ElementType(r.out0 + 1)
			out1 = cabi.Extents(unsafe.Pointer(r.out1.data), int(r.out1.length))
			out2 = cabi.Extents(unsafe.Pointer(r.out2.data), int(r.out2.length))
			out3 = unsafe.Pointer(r.out3)
		}
	}
	return out0, out1, out2, out3, c.End()
}

// Layout is opsmith_executorch_value_layout. A tensor's layout.
func (value *Value) Layout() (*TensorLayout, error) {
	var c cabi.Call
	var out0 *TensorLayout
	a0 := c.Handle((*cabi.Handle)(value), "value")
	if c.IsReady() {
		r := C.go_opsmith_executorch_value_layout(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TensorLayout)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LayoutFromDimOrder is opsmith_executorch_layout_from_dim_order. The dense layout whose dimensions
// lie in that order, the outermost first.
func LayoutFromDimOrder(element ElementType, sizes []int, dimOrder []int) (*TensorLayout, error) {
	var c cabi.Call
	var out0 *TensorLayout
	a1 := cabi.Numbers(sizes)
	a2 := cabi.Numbers(dimOrder)
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_from_dim_order(C.int32_t(element), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TensorLayout)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// LayoutFromStrides is opsmith_executorch_layout_from_strides. The layout with those strides. Its
// dim order sorts them, the largest first.
func LayoutFromStrides(element ElementType, sizes []int, strides []int) (*TensorLayout, error) {
	var c cabi.Call
	var out0 *TensorLayout
	a1 := cabi.Numbers(sizes)
	a2 := cabi.Numbers(strides)
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_from_strides(C.int32_t(element), (*C.char)(a1.Data), C.int64_t(a1.Length), (*C.char)(a2.Data), C.int64_t(a2.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = (*TensorLayout)(cabi.Own(unsafe.Pointer(r.out0), r.out0_free, uintptr(r.scope)))
		}
	}
	return out0, c.End()
}

// Shape is opsmith_executorch_layout_shape. The element type, sizes, strides and dim order. They
// live as long as the layout.
func (layout *TensorLayout) Shape() (ElementType, []int, []int, []int, error) {
	var c cabi.Call
	var out0 ElementType
	var out1 []int
	var out2 []int
	var out3 []int
	a0 := c.Handle((*cabi.Handle)(layout), "layout")
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_shape(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = ElementType(r.out0 + 1)
			out1 = cabi.Extents(unsafe.Pointer(r.out1.data), int(r.out1.length))
			out2 = cabi.Extents(unsafe.Pointer(r.out2.data), int(r.out2.length))
			out3 = cabi.Extents(unsafe.Pointer(r.out3.data), int(r.out3.length))
		}
	}
	return out0, out1, out2, out3, c.End()
}

// Size is opsmith_executorch_layout_size. The number of elements, the bytes of one, and the bytes
// of all.
func (layout *TensorLayout) Size() (int, int, int, error) {
	var c cabi.Call
	var out0 int
	var out1 int
	var out2 int
	a0 := c.Handle((*cabi.Handle)(layout), "layout")
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_size(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
			out1 = int(r.out1)
			out2 = int(r.out2)
		}
	}
	return out0, out1, out2, c.End()
}

// Traits is opsmith_executorch_layout_traits. Whether the strides are dense in the dim order,
// whether the memory is planned, whether the shape is dynamic, and an attribute's name.
func (layout *TensorLayout) Traits() (bool, bool, bool, string, error) {
	var c cabi.Call
	var out0 bool
	var out1 bool
	var out2 bool
	var out3 string
	a0 := c.Handle((*cabi.Handle)(layout), "layout")
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_traits(C.uintptr_t(a0))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = bool(r.out0)
			out1 = bool(r.out1)
			out2 = bool(r.out2)
			out3 = cabi.String(unsafe.Pointer(r.out3))
		}
	}
	return out0, out1, out2, out3, c.End()
}

// Offset is opsmith_executorch_layout_offset. How many elements from the start the element at a
// coordinate lies.
func (layout *TensorLayout) Offset(coordinate []int) (int, error) {
	var c cabi.Call
	var out0 int
	a0 := c.Handle((*cabi.Handle)(layout), "layout")
	a1 := cabi.Numbers(coordinate)
	if c.IsReady() {
		r := C.go_opsmith_executorch_layout_offset(C.uintptr_t(a0), (*C.char)(a1.Data), C.int64_t(a1.Length))
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}

// SetLogHook is opsmith_executorch_set_log_hook. Sends the runtime's messages to `hook`. With NULL,
// as at the start, they are dropped. Hooks apply to this library's calls alone.
func SetLogHook(hook unsafe.Pointer) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_executorch_set_log_hook(hook)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetClockHookOptions has the optional arguments of SetClockHook. A zero field is its default.
type SetClockHookOptions struct {
	// By default, None.
	Context unsafe.Pointer
}

// SetClockHook is opsmith_executorch_set_clock_hook. Replaces the runtime's clock. NULL restores
// it.
func SetClockHook(hook unsafe.Pointer, options ...SetClockHookOptions) error {
	var c cabi.Call
	var o SetClockHookOptions
	if len(options) > 0 {
		o = options[c.OnlyOne(len(options))]
	}
	if c.IsReady() {
		r := C.go_opsmith_executorch_set_clock_hook(hook, o.Context)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetMemoryHooks is opsmith_executorch_set_memory_hooks. Replaces what the runtime takes temporary
// memory from. Give both or neither, while no method runs.
func SetMemoryHooks(allocate unsafe.Pointer, release unsafe.Pointer) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_executorch_set_memory_hooks(allocate, release)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// SetAbortHook is opsmith_executorch_set_abort_hook. Tells `hook` of failed assertions.
func SetAbortHook(hook unsafe.Pointer) error {
	var c cabi.Call
	if c.IsReady() {
		r := C.go_opsmith_executorch_set_abort_hook(hook)
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Log is opsmith_executorch_log. Sends a message the way that the runtime sends its own.
func Log(level LogLevel, message string) error {
	var c cabi.Call
	a1 := c.Text(message, "message")
	if c.IsReady() {
		r := C.go_opsmith_executorch_log(C.int32_t(level), (*C.char)(a1))
		c.Succeeded(unsafe.Pointer(r.error))
	}
	return c.End()
}

// Clock is opsmith_executorch_clock. The runtime's time, in nanoseconds.
func Clock() (int, error) {
	var c cabi.Call
	var out0 int
	if c.IsReady() {
		r := C.go_opsmith_executorch_clock()
		if c.Succeeded(unsafe.Pointer(r.error)) {
			out0 = int(r.out0)
		}
	}
	return out0, c.End()
}
