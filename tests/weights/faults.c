/* Preloaded, it makes the disk misbehave in the ways that FAULTS names. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int has(const char* fault) {
  const char* const faults = getenv("FAULTS");
  return faults && strstr(faults, fault);
}

int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const mode_t mode = va_arg(rest, mode_t);
  va_end(rest);
  if (has("nfs") && (flags & O_TMPFILE) == O_TMPFILE) return errno = EOPNOTSUPP, -1;
  return REAL(open)(path, flags, mode);
}

ssize_t pwrite(int file, const void* data, size_t size, off_t offset) {
  static int calls;
  if (++calls == 2) {
    if (has("full")) return errno = ENOSPC, -1;
    if (has("kill")) raise(SIGKILL);
    if (has("pause")) raise(SIGSTOP);
    if (has("ctrl-c")) return raise(SIGINT), errno = EINTR, -1;
  }
  return REAL(pwrite)(file, data, has("short") && size > 999 ? 999 : size, offset);
}

int fsync(int file) {
  if (has("sync")) return errno = EIO, -1;
  return REAL(fsync)(file);
}

int rename(const char* from, const char* to) {
  if (has("late")) raise(SIGKILL);
  return REAL(rename)(from, to);
}
