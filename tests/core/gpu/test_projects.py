"""Look-alikes of projects that treat CUDA's options in their own way."""
import json

import pytest
from support import TOOLCHAINS, existing, ids, tool

pytestmark = pytest.mark.slow


@pytest.fixture
def nvcc():
    return existing(TOOLCHAINS / "cuda-12.0/bin/nvcc", "CUDA 12.0 is not installed; see docs/testing.md")


def configure(box, script, *words):
    box.write("source/CMakeLists.txt", f"cmake_minimum_required(VERSION 3.18)\n{script}\n")
    box.write("source/kernel.cu", "__global__ void kernel() {}\n")
    box.write("source/main.c", "int main(void) { return 0; }\n")
    tool("ninja")
    box.execute(tool("cmake"), "-GNinja", "-S", box.source, "-B", box.build, *words)


def commands(box):
    return box.execute(tool("ninja"), "-C", box.build, "-t", "commands").stdout


@pytest.mark.parametrize("name, languages", [("faiss", "CXX CUDA"), ("unknown", "CXX"), ("unknown", "CXX CUDA")])
def test_a_project_that_overwrites_the_host_compiler_gets_the_chosen_one(box, nvcc, name, languages):
    configure(box, f"project({name} {languages})\nset(CMAKE_CUDA_HOST_COMPILER ${{CMAKE_CXX_COMPILER}})\n"
              "enable_language(CUDA)\nadd_library(kernel kernel.cu)", f"-DCMAKE_CUDA_COMPILER={nvcc}",
              f"-DCMAKE_CXX_COMPILER={tool('g++-12')}", *[f"-DCMAKE_CUDA_HOST_COMPILER={tool('g++-11')}"] * (name != "faiss"))
    box.run("--apply", box.write("p.yml", {"settings": {"cuda_host_compiler": tool("g++-11")}}))
    assert f"-ccbin={tool('g++-11')} " in commands(box)


def test_a_default_list_of_architectures_is_narrowed_to_the_gpu(box, nvcc):
    configure(box, "project(many C)\nif(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\n set(CMAKE_CUDA_ARCHITECTURES 50 80 86 90)\n"
              "endif()\nenable_language(CUDA)\nadd_library(kernel kernel.cu)", f"-DCMAKE_CUDA_COMPILER={nvcc}",
              f"-DCMAKE_CUDA_HOST_COMPILER={tool('g++-11')}")
    target = "--target", box.write("gpu.yml", {"machine": {"gpus": [{"compute_capability": "8.6"}]}})
    assert "cuda-archs-unused" in ids(box.run("--check", *target))
    assert "cuda-archs-unused" not in ids(box.run("--fix=cuda-archs-unused", *target))
    assert "sm_86" in commands(box) and "sm_80" not in commands(box)


@pytest.mark.parametrize("declared, switch", [("LLAMA_CUBLAS", "LLAMA_CUBLAS"), ("LLAMA_CUDA LLAMA_CUBLAS", "LLAMA_CUDA")])
def test_early_llama_cpp_gets_the_switch_that_it_declares(box, declared, switch):
    box.write("source/llama.h", "")
    box.write("source/ggml.c", "")
    configure(box, "project(llama.cpp C)\n" + "".join(f'option({name} "" OFF)\n' for name in declared.split()),
              "-DGGML_CUDA=OFF", "-DLLAMA_CUDA=OFF")
    changes = box.run("--apply", box.write("p.yml", "settings: {cuda: true}"), "--dry-run", "--force", status=(0, 1))["changes"]
    assert [(change["name"], change["to"]) for change in changes] == [(switch, "ON")]


def test_the_wheel_of_vllm_is_configured_with_the_chosen_options(box):
    configure(box, 'project(vllm_extensions NONE)\nset(VLLM_TARGET_DEVICE cpu CACHE STRING "")\noption(FAST "" OFF)\n'
              'file(WRITE ${CMAKE_BINARY_DIR}/seen.json "[\\"${FAST}\\", \\"${WORDS}\\", \\"${MINE}\\", \\"${BY_HAND}\\"]")',
              f"-DVLLM_PYTHON_EXECUTABLE={box.root}/bin/python", "-DBY_HAND=1")
    box.write("source/setup.py", "import os, subprocess\n"
              "subprocess.check_call(['cmake', '-S.', '-Btemp', *os.environ.get('CMAKE_ARGS', '').split()])\n"
              "os.mkdir('dist')\nopen('dist/vllm-1-py3-none-any.whl', 'w')\n")
    box.script("python", f'if [ "$2" = pip ]; then set -- setup.py; fi\nexec {tool("python3")} "$@"')
    box.env["CMAKE_ARGS"] = "-DMINE=kept"
    box.run("--set", "FAST=ON", "--set", "WORDS=two words", "--wheel")
    assert json.loads((box.source / "temp/seen.json").read_text()) == ["ON", "two words", "kept", "1"]
