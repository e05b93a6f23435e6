upstream: github.com/pytorch/pytorch
commits:
  v2.6.0: 1eba9b3aa3c43f86f4a2c807ac8e12c4a7767340
releases:
  2.6: {cxx_standard: 17, needs: {cmake: 3.18-}}
