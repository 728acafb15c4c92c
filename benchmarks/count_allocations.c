/* Preloaded, this counts the calls to glibc's allocator that the asking thread has made. */

#include <errno.h>
#include <stddef.h>

void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);
void* __libc_memalign(size_t alignment, size_t size);

static _Thread_local int calls __attribute__((tls_model("initial-exec")));

int allocations(void) { return calls; }

void* malloc(size_t size) {
  calls++;
  return __libc_malloc(size);
}

void* calloc(size_t count, size_t size) {
  calls++;
  return __libc_calloc(count, size);
}

void* realloc(void* memory, size_t size) {
  calls++;
  return __libc_realloc(memory, size);
}

void* memalign(size_t alignment, size_t size) {
  calls++;
  return __libc_memalign(alignment, size);
}

void* aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void** memory, size_t alignment, size_t size) {
  *memory = memalign(alignment, size);
  return *memory ? 0 : ENOMEM;
}
