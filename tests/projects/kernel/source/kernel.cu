#include <vector>

__global__ void twice(float *values)
{
	values[threadIdx.x] *= 2;
}
