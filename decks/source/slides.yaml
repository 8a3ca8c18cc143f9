# The words on the slides, and the speaker notes. Questions are answered from both, so each
# sentence stands on its own. Terms are between asterisks.
- title: Image convolution
  figure: cover
  shows: a photograph of a man with a camera, beside blurred, sharpened and edge versions of it
  points:
    - How nine numbers can blur, sharpen and find edges
  notes: >-
    The photograph shows a man with a camera on a tripod.
    Lav Varshney took the photograph.

- title: An image is a grid of numbers
  figure: pixels
  shows: a photograph, with a small square of it enlarged to show each pixel's value
  points:
    - A *pixel* is one small square of an image, stored as a number for its brightness.
    - In an 8-bit *greyscale* image, 0 is black and 255 is white.
  notes: >-
    Pixel values run from 0 to 255 because 8 bits can hold 256 different values.
    A colour image has three channels, which are grids for red, green and blue.
    To filter a colour image, apply the same kernel to each channel separately.
    The photograph is 144 pixels wide and 144 pixels high.

- title: "The kernel: multiply, then add"
  figure: one_step
  shows: nine pixels multiplied by the nine weights of a kernel, and the sum of the products
  points:
    - A *kernel* is a small grid of weights that is laid over the image.
    - Each pixel is multiplied by its *weight*, and the products are added to give one output.
  notes: >-
    A kernel is also called a filter or a mask.
    A weight is a number that says how much one pixel counts in the sum.
    The output pixel is 15 because the products add up as 2 + 3 + 8 + 1 + 1 = 15.
    Kernels usually have an odd size, such as 3 by 3 or 5 by 5, so that they have a centre pixel.

- title: What is convolution?
  figure: sliding
  shows: a 5 by 5 input grid, a 3 by 3 kernel and the 3 by 3 output
  points:
    - "*Convolution* is the operation that slides a kernel over an image, taking weighted sums."
    - A 3×3 kernel fits on a 5×5 image in nine positions, so the *output* is 3×3.
  notes: >-
    At every position, convolution multiplies the pixels by the weights and adds the products.
    The kernel keeps the same weights at every position.
    The output is smaller than the input because the kernel must stay inside the image.
    Each sum reads only the input, so the positions can be computed in any order or in parallel.

- title: The equation
  figure: equation
  shows: the convolution formula, with each term labelled
  points:
    - Each output pixel is a *weighted sum* of the input pixels under the kernel.
    - The indices i and j choose the output pixel, and m and n run over the kernel.
  notes: >-
    In the formula, O is the output, K is the kernel and I is the input image.
    There are two sums because one runs over the kernel's rows and the other over its columns.
    For a 3 by 3 kernel, m and n each run from 0 to 2, so one output pixel takes 9 multiplications.
    Convolution is linear, so doubling the input doubles the output.

- title: "Blur: take the average"
  figure: blur
  shows: the photograph before and after a box blur, with the kernel between them
  points:
    - A *box blur* replaces each pixel with the average of the pixels under the kernel.
    - The weights of a blur kernel add up to 1, so the overall *brightness* stays the same.
  notes: >-
    Each weight is one ninth because the kernel averages 9 pixels.
    Blurring reduces noise because random errors partly cancel in an average.
    A larger kernel gives a stronger blur.
    A Gaussian blur is a blur that gives more weight to the pixels near the centre, so it looks smoother than a box blur.

- title: "Sharpen: boost the difference"
  figure: sharpen
  shows: the photograph before and after sharpening, with the kernel between them
  points:
    - A *sharpening kernel* increases the difference between a pixel and its neighbours.
    - Flat regions stay the same, because the sharpening weights add up to 1.
  notes: >-
    The sharpening kernel has 5 in the centre and -1 above, below, left and right.
    The negative weights subtract the neighbours from the centre pixel.
    Sharpening amplifies noise, and it cannot bring back detail that was lost.
    Results below 0 or above 255 are clipped to the range from 0 to 255.

- title: "Edges: the Sobel kernels"
  figure: edges
  shows: the two Sobel kernels, each beside the edges that it finds, white on black
  points:
    - An *edge* is a place in an image where the brightness changes suddenly.
    - The weights of a *Sobel kernel* add up to 0, so flat regions turn black.
  notes: >-
    The Sobel weights add up to zero so that equal pixels cancel, and only a change in brightness gives a response.
    A Sobel kernel is an edge detector that subtracts the pixels on one side from those on the other.
    The Sobel x kernel finds vertical edges by subtracting the left column from the right column.
    The Sobel y kernel finds horizontal edges by subtracting the top row from the bottom row.
    A negative result means that the brightness falls, so the pictures show absolute values.
    The gradient magnitude is the square root of the sum of the squares of the two Sobel results.

- title: Padding keeps the size
  figure: padding
  shows: a 5 by 5 grid inside a border of zeros, and its 5 by 5 output
  points:
    - "*Padding* is a border of extra pixels that is added around the image."
    - With a 3×3 kernel, one pixel of padding keeps the output as large as the input.
  notes: >-
    Padding is needed to stop the output from shrinking, and to let the kernel be centred on the outermost pixels.
    Zero padding is padding that fills the border with zeros.
    Other kinds of padding repeat or mirror the outermost pixels.
    Valid convolution uses no padding, and same convolution pads enough to keep the size.
    A 5 by 5 kernel needs 2 pixels of padding to keep the size.

- title: Stride and output size
  figure: stride
  shows: a kernel that stops at four places on a 5 by 5 grid, and the formula for the output size
  points:
    - The *stride* is the number of pixels that the kernel moves at each step.
    - A stride of 2 roughly halves the width and the height of the output.
  notes: >-
    To calculate the output size, add twice the padding to the input size, subtract the kernel size, divide by the stride, round down and add 1.
    A larger stride gives a smaller output and takes less computation.
    An input of size 5 with a kernel of size 3, no padding and stride 2 gives an output of size 2.

- title: Convolution or cross-correlation?
  figure: flipping
  shows: a kernel numbered 1 to 9, and the same kernel flipped
  points:
    - "*Cross-correlation* is the operation that slides the kernel without flipping it."
    - "*True convolution* flips the kernel horizontally and vertically before sliding it."
  notes: >-
    The difference between convolution and cross-correlation is that convolution flips the kernel first.
    A symmetric kernel gives the same result either way.
    The flip makes convolution commutative and associative.
    Deep learning libraries compute cross-correlation and call it convolution.
    The flip does not matter in a neural network because the weights are learned.

- title: Networks that learn their kernels
  figure: network
  shows: the photograph, and four kernels with the feature map that each makes
  points:
    - A *convolutional neural network* (CNN) is a model that learns its kernels from examples.
    - A *feature map* is the output that one kernel makes from an image.
  notes: >-
    A CNN starts with random weights, and training adjusts them by gradient descent to reduce its errors.
    The first layer of a CNN usually learns to detect edges, and deeper layers respond to textures, parts and objects.
    Weight sharing is the use of the same kernel at every position, so a CNN needs few parameters.
    A feature map is bright where the kernel's pattern appears.
    ReLU is an activation function that replaces negative values with zero.
    Pooling is a step that shrinks a feature map by keeping the largest or the average value of each small block.
    CNNs are used to recognise faces, read handwriting and analyse medical scans.

- title: Recap
  figure: recap
  shows: the photograph blurred, sharpened and reduced to its edges
  points:
    - Convolution repeats three steps, which are *multiply, add and slide*.
    - The *weights* decide the effect, and padding and stride decide the output size.
  notes: >-
    The main idea is that one operation can blur, sharpen or find edges, depending on the kernel.
