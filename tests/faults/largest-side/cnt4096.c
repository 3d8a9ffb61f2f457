#include <stdio.h>

int main(void) {
  int rows, cols, marks = 0;
  if (scanf("%d %d", &rows, &cols) != 2) return 1;
  for (int cell; (cell = getchar_unlocked()) != EOF;) marks += cell == '#';
  printf("%d\n", marks);
}
