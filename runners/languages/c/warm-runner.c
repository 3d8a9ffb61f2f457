/*
 * The warm runner for C and C++. It takes over before the program's static initializers. It then forks for each case
 * or, with GRIDPROOF_RESETS, runs them all in one process (reset.h). The protocol is in runners/program/warm-runner.ts.
 *
 * Solutions often define a `read`, a `write` or an `open` of their own, so it calls functions with rarer names.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT = 0, OUTPUT = 1, ERRORS = 2, REQUESTS = 3, RESULTS = 4, LENGTH_DIGITS = 8 };

/* What outlasts a case. */
struct runner {
  int argc;
  char **argv;
  char argument[32];
  char pending[1 << 14];
  size_t start, end;
};

static void send_text(int fd, const char *text, int length) {
  struct iovec part = {(char *)text, (size_t)length};
  if (writev(fd, &part, 1) != length) _exit(1);
}

/* Points `bytes` at up to `most` bytes of the requests. Their end is the runner's end. */
static size_t receive(struct runner *runner, char **bytes, size_t most) {
  if (runner->start == runner->end) {
    struct iovec room = {runner->pending, sizeof runner->pending};
    ssize_t count = readv(REQUESTS, &room, 1);
    if (count <= 0) _exit(0);
    runner->start = 0;
    runner->end = (size_t)count;
  }
  size_t count = runner->end - runner->start < most ? runner->end - runner->start : most;
  *bytes = runner->pending + runner->start;
  runner->start += count;
  return count;
}

static char receive_byte(struct runner *runner) {
  char *byte;
  receive(runner, &byte, 1);
  return *byte;
}

static void receive_file(struct runner *runner, int fd, size_t length) {
  for (size_t done = 0; done < length;) {
    char *bytes;
    size_t count = receive(runner, &bytes, length - done);
    if (pwrite(fd, bytes, count, (off_t)done) != (ssize_t)count) _exit(1);
    done += count;
  }
  if (lseek(fd, 0, SEEK_END) != (off_t)length && ftruncate(fd, (off_t)length) != 0) _exit(1);
  lseek(fd, 0, SEEK_SET);
}

/* Follows the requests up to the next case, whose input is then in place. */
static void receive_case(struct runner *runner) {
  for (;;) {
    char kind = receive_byte(runner);
    size_t length = 0;
    for (int digit = 0; digit < LENGTH_DIGITS; digit++) length = length * 10 + (size_t)(receive_byte(runner) - '0');
    if (kind == 'r') {
      receive_file(runner, INPUT, length);
      return;
    }
    if (kind == 'e') {
      send_text(REQUESTS, "e", 1);
    } else if (kind == 'a') {
      for (size_t place = 0; place < length; place++) runner->argument[place] = receive_byte(runner);
      runner->argument[length] = 0;
      runner->argv[runner->argc - 1] = runner->argument;
    } else {
      int fd = openat(AT_FDCWD, runner->argv[kind - '0'], O_WRONLY | O_CREAT, 0600);
      receive_file(runner, fd, length);
      close(fd);
    }
  }
}

static long long cpu_time(const struct rusage *usage) {
  return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000LL + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec;
}

static void report(int status, long long microseconds, long kilobytes) {
  char line[128];
  long long output = lseek(OUTPUT, 0, SEEK_END), errors = lseek(ERRORS, 0, SEEK_END);
  send_text(RESULTS, line, snprintf(line, sizeof line, "%d %lld %ld %lld %lld\n", status, microseconds, kilobytes, output, errors));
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

/* macOS gives the peak in bytes, and other systems in kilobytes. */
#ifdef __APPLE__
enum { PEAK_UNITS_PER_KILOBYTE = 1024 };
#else
enum { PEAK_UNITS_PER_KILOBYTE = 1 };
#endif

/* Returns only in a child, which then starts the program from untouched memory. */
static void fork_for_each_case(struct runner *runner) {
  for (unsigned case_number = 0;; case_number++) {
    receive_case(runner);
    choose_cores(case_number);
    pid_t child = fork();
    if (child == 0) {
      use_all_cores();
      return;
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    int code = WIFSIGNALED(status) ? 1000 + WTERMSIG(status) : WEXITSTATUS(status);
    report(code, cpu_time(&usage), usage.ru_maxrss / PEAK_UNITS_PER_KILOBYTE);
  }
}

static void serve(int argc, char **argv, char **environment);

#ifdef __linux__
#include "reset.h"
#endif

__attribute__((constructor(101))) static void serve(int argc, char **argv, char **environment) {
  if (!getenv("GRIDPROOF_INPUT")) return;
#ifdef __linux__
  if (getenv("GRIDPROOF_RESETS")) reset_for_each_case(argc, argv, environment);
#endif
  (void)environment;
  /* The program reads its last argument from here, after this function has returned. */
  static struct runner runner;
  runner.argc = argc;
  runner.argv = argv;
  fork_for_each_case(&runner);
}
