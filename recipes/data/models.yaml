# What decides whether a release can load a TorchScript archive. See also operators.yaml.

# The oldest release that might read each format number.
formats: {3: 1.5, 4: 1.6, 5: 1.6, 6: 1.8, 7: 1.11, 8: 1.11, 9: 1.11, 10: 1.12}

# Types in a model's code that older parsers do not know. The format number does not show them.
types: {NoneType: 1.9, Union: 1.10}

# The first release that is known to have the C++ loader of AOTInductor packages.
package_loader: 2.5

# The namespaces of operators and classes that LibTorch itself registers.
own_namespaces: [aten, prim, prims, quantized, _quantized, prepacked, xnnpack, mkldnn,
                 mkldnn_prepacked, onednn, mkl, sparse, profiler, c10d, cuda, rnn, static_runtime,
                 _caffe2, _nnapi, metal, metal_prepack, vulkan, vulkan_prepack, debugprims]
