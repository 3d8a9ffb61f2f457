/* Runs a program in this process for some seconds, on the inputs between the commas of standard input. Prints the runs a second. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The program's own main, renamed. */
int solution(void);

int main(int argc, char **argv) {
  static char all[1 << 20];
  char *inputs[1024];
  int count = 0;
  fread(all, 1, sizeof all - 1, stdin);
  for (char *text = strtok(all, ","); text; text = strtok(0, ",")) inputs[count++] = text;
  FILE *result = stdout;
  stdout = fopen("/dev/null", "w");
  long runs = 0;
  for (; clock() < atof(argv[argc - 1]) * CLOCKS_PER_SEC; runs += count) {
    for (int place = 0; place < count; place++) {
      stdin = fmemopen(inputs[place], strlen(inputs[place]), "r");
      solution();
      fclose(stdin);
    }
  }
  fprintf(result, "%f\n", (double)runs * CLOCKS_PER_SEC / clock());
}
