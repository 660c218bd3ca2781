/* Plain C that a compiler turns into AVX2 and FMA instructions if it is allowed to. */
#include <stdio.h>

#if defined(__AVX2__)
#define VECTORS "AVX2"
#elif defined(__AVX__)
#define VECTORS "AVX"
#else
#define VECTORS "the architecture's baseline"
#endif

enum { COUNT = 1024 };

int main(int argc, char **argv)
{
	static REAL weights[COUNT];
	REAL sum = 0;

	(void)argv;
	for (int i = 0; i < COUNT; i++)
		weights[i] = (REAL)(i * argc) * (REAL)0.5 + 1;
	for (int i = 0; i < COUNT; i++)
		sum += weights[i];
	printf("%s: %.0f\n", GREETING, (double)sum);
	if (REPORT)
		puts("Compiled for " VECTORS);
	if (REPORT_COMPILER)
		puts("by " __VERSION__);
	return 0;
}
