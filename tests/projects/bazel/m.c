/* Plain arithmetic, which a compiler vectorises with whatever its flags allow. */
#include <stdio.h>

enum { COUNT = 1024 };

int main(int argc, char **argv)
{
	static int values[COUNT];
	int sum = 0;

	(void)argv;
	for (int i = 0; i < COUNT; i++)
		values[i] = i * argc;
	for (int i = 0; i < COUNT; i++)
		sum += values[i] * values[i] >> argc;
	printf("%d\n", sum);
	return 0;
}
