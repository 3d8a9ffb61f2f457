/*
 * Says whether a segmentation fault lies in the stack that a judge gives. It is linked only where this machine gives
 * less. runners/program/machine-faults.ts reads its words.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdint.h>
#include <sys/uio.h>

enum { STANDARD_ERROR = 2, JUDGE_STACK_BYTES = 512 << 20 };

static uintptr_t stack_top;

static void report(int number, siginfo_t *fault, void *context) {
  (void)context;
  static char inside[] = "\nthread 'main' has overflowed its stack\n";
  static char outside[] = "\nThe fault lies outside the stack.\n";
  struct iovec line = {outside, sizeof outside - 1};
  if (stack_top - (uintptr_t)fault->si_addr < JUDGE_STACK_BYTES) line = (struct iovec){inside, sizeof inside - 1};
  ssize_t written = writev(STANDARD_ERROR, &line, 1);
  (void)written;
  raise(number);
}

__attribute__((constructor(102))) static void guard(void) {
  /* The handler cannot run on a stack that is full. */
  static char spare[1 << 17];
  stack_t own = {.ss_sp = spare, .ss_size = sizeof spare};
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  action.sa_sigaction = report;
  stack_top = (uintptr_t)&own;
  sigaltstack(&own, 0);
  sigaction(SIGSEGV, &action, 0);
  sigaction(SIGBUS, &action, 0);
}
