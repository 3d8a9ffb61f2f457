/*
 * The warm runner for C and C++. It takes over before the program's static initializers and forks for each
 * case, so every case starts from untouched memory. The protocol is in runners/program/warm-runner.ts.
 *
 * It calls readv and writev because solutions often define a `read` or a `write` of their own.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT = 0, REQUESTS = 3, LENGTH_DIGITS = 8 };

static char pending[1 << 14];
static size_t pending_start, pending_end;

/* Points `bytes` at up to `most` bytes of the requests. Their end is the runner's end. */
static size_t receive(char **bytes, size_t most) {
  if (pending_start == pending_end) {
    struct iovec room = {pending, sizeof pending};
    ssize_t count = readv(REQUESTS, &room, 1);
    if (count <= 0) _exit(0);
    pending_start = 0;
    pending_end = (size_t)count;
  }
  size_t count = pending_end - pending_start < most ? pending_end - pending_start : most;
  *bytes = pending + pending_start;
  pending_start += count;
  return count;
}

static void store_next_input(void) {
  static size_t stored;
  char *bytes;
  size_t length = 0;
  for (int digit = 0; digit < LENGTH_DIGITS; digit++) {
    receive(&bytes, 1);
    length = length * 10 + (size_t)(*bytes - '0');
  }
  for (size_t done = 0; done < length;) {
    size_t count = receive(&bytes, length - done);
    if (pwrite(INPUT, bytes, count, (off_t)done) != (ssize_t)count) _exit(1);
    done += count;
  }
  if (length != stored && ftruncate(INPUT, (off_t)length) != 0) _exit(1);
  stored = length;
  lseek(INPUT, 0, SEEK_SET);
}

/*
 * A child that starts on another core costs half as much again, in waking that core and this one. So the runner
 * keeps to its core, but lets go now and then, in case it shares that core while another is idle.
 */
#ifdef __linux__
enum { CASES_ON_ONE_CORE = 16 };
static cpu_set_t all_cores;
static int is_on_one_core;

static void use_all_cores(void) {
  if (is_on_one_core) sched_setaffinity(0, sizeof all_cores, &all_cores);
  is_on_one_core = 0;
}

static void choose_cores(unsigned case_number) {
  if (case_number % CASES_ON_ONE_CORE == 0) use_all_cores();
  else if (!is_on_one_core && sched_getaffinity(0, sizeof all_cores, &all_cores) == 0) {
    cpu_set_t here = {{0}};
    CPU_SET((size_t)sched_getcpu(), &here);
    is_on_one_core = sched_setaffinity(0, sizeof here, &here) == 0;
  }
}
#else
static void use_all_cores(void) {}
static void choose_cores(unsigned case_number) { (void)case_number; }
#endif

static long long microseconds(struct timeval time) { return time.tv_sec * 1000000LL + time.tv_usec; }

/* macOS gives the peak in bytes, and other systems in kilobytes. */
#ifdef __APPLE__
enum { PEAK_UNITS_PER_KILOBYTE = 1024 };
#else
enum { PEAK_UNITS_PER_KILOBYTE = 1 };
#endif

__attribute__((constructor(101))) static void serve(void) {
  const char *mark = getenv("GRIDPROOF_MARK");
  for (unsigned case_number = 0;; case_number++) {
    store_next_input();
    choose_cores(case_number);
    pid_t child = fork();
    if (child == 0) {
      use_all_cores();
      return;
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    char ending[128];
    int code = WIFSIGNALED(status) ? 1000 + WTERMSIG(status) : WEXITSTATUS(status);
    long long cpu_time = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    long kilobytes = usage.ru_maxrss / PEAK_UNITS_PER_KILOBYTE;
    int length = snprintf(ending, sizeof ending, "%s%04d%012lld%012ld", mark, code, cpu_time, kilobytes);
    struct iovec line = {ending, (size_t)length};
    if (writev(STDERR_FILENO, &line, 1) < 0 || writev(STDOUT_FILENO, &line, 1) < 0) _exit(1);
  }
}
