# What the professor says: a list of lines for each slide. A line is one clip and one caption.
# The steps under `do` are described in script.py.
note: A language model wrote this lecture's slides and script, and the voice is synthetic.
suggestions:
  - What is a kernel?
  - Why do we need padding?
  - What does the stride do?
  - Why do the Sobel weights add up to zero?

slides:
  # 1. Image convolution
  - - say: Nine numbers can blur a photo.
      do: [{kernel: Blur}, {point: Blurred, cue: blur}]
    - say: Change those numbers, and the photo turns sharp.
      do: [{kernel: Sharpen}, {point: Sharpened}]
    - say: Change them again, and you can trace its outlines.
      do: [{kernel: Edges}, {point: Edges}]
    - say: One small trick does all three, and it even helps computers to recognise faces.
    - say: It's called convolution, and in a minute you'll be doing it by hand.
      do: [{point: Image convolution}]
    - say: Stop me with a question whenever you like.

  # 2. An image is a grid of numbers
  - - say: So, what does a computer see when it looks at this man?
      do: [{point: Photograph}]
    - say: Let's zoom in on the edge of his hair.
      do: [{point: Numbers, cue: edge}]
    - say: There's no hair here, and no sky, only numbers.
    - say: Each number is the brightness of one pixel.
      do: [{point: A pixel is one small square}]
    - say: Zero is black, and 255 is white.
      do: [{point: In an 8-bit greyscale image}]
    - say: Read along the top row, and the numbers climb from 28 to 206.
      do: [{point: Top row}, {profile: 1}]
    - say: That climb is where dark hair meets bright sky.
    - say: And if a picture is only numbers, then we can change it with arithmetic.

  # 3. The kernel: multiply, then add
  - - say: Here's our tool, a tiny grid of weights called a kernel.
      do: [{point: Kernel}, {kernel: Kernel}]
    - say: Think of it as a recipe for mixing a pixel with its neighbours.
    - say: This recipe takes the middle pixel twice, takes each side once, and ignores the corners.
      do: [{draw: [{type: cell, row: 2, column: 2}], cue: middle}]
    - say: Let's lay it on top of these nine pixels.
      do: [{point: Pixels}]
    - say: Multiply each pixel by the weight that covers it.
      do: [{point: Products}]
    - say: The 4 in the middle doubles to 8, and the corners vanish.
    - say: Now add up the five numbers that are left.
      do: [{write: 2 + 3 + 8 + 1 + 1 = 15, cue: five}]
    - say: You get 15, and that's one pixel of our new image.
      do: [{point: Sum}]
    - say: Believe it or not, that was the hard part.

  # 4. Slide the kernel across the image
  - - say: To get the rest of the image, we simply slide.
      do: [{point: Input}, {scene: plain}]
    - say: Watch the board, where the kernel starts in the corner and gives us our 15.
      do: [{stops: 1, cue: kernel}]
    - say: Move one pixel to the right, multiply and add, and we get 11.
      do: [{stops: 1, cue: pixel}]
    - say: One more step gives us 6.
      do: [{stops: 1}]
    - say: Then we drop down a row and sweep across again, just as you would read a page.
      do: [{stops: 3, cue: drop}]
    - say: The pixels keep changing along the way, but the weights always stay the same.
      do: [{stops: 3}]
    - say: Nine stops give us nine outputs, and you've just seen a whole convolution.
      do: [{point: Output}]

  # 5. The equation
  - - say: Here's the same idea, dressed up as an equation.
      do: [{write: 'O(i,j) = \sum_m \sum_n K(m,n)\, I(i+m,\, j+n)'}]
    - say: It looks fierce, but you already know every piece.
    - say: On the left is the output pixel that we want.
      do: [{point: Output pixel}]
    - say: To get it, take one weight from the kernel.
      do: [{point: Kernel weight}]
    - say: Multiply it by the pixel underneath.
      do: [{point: Input pixel under it}]
    - say: The two big sigmas just tell you to do that for every row and column, and add it all up.
      do: [{point: Add up}]
    - say: In our corner, that came to 15.
      do: [{write: 'O(0,0) = 1 \cdot 2 + 1 \cdot 3 + 2 \cdot 4 + 1 \cdot 1 + 1 \cdot 1 = 15'}]
    - say: Now for the fun part, which is choosing the weights.

  # 6. Blur: take the average
  - - say: What happens if every weight is one ninth?
      do: [{point: Kernel}]
    - say: Then each pixel becomes the average of its neighbourhood.
      do: [{point: A box blur replaces each pixel}]
    - say: Picture one bright speck, with a value of 90, alone in the dark.
      do: [{scene: speck}]
    - say: Every window that touches the speck gets one ninth of it, so the light spreads out into a soft patch.
      do: [{stops: 9}]
    - say: Nine pixels now hold 10 each, so no light was lost.
      do: [{write: 9 \times 10 = 90}]
    - say: Do that everywhere, and fine detail melts away, along with the noise.
      do: [{point: Blurred}]

  # 7. Sharpen: boost the difference
  - - say: To sharpen, we do the opposite, and push each pixel away from its neighbours.
      do: [{point: Kernel}]
    - say: Take five times the centre, and subtract the four pixels beside it.
      do: [{kernel: Sharpen}]
    - say: If they're all 10, you get 10 back, so flat areas don't change.
      do: [{write: 5 \times 10 - 4 \times 10 = 10}]
    - say: But raise the centre to 12, and the answer jumps to 20.
      do: [{write: 5 \times 12 - 4 \times 10 = 20}]
    - say: A small difference has become a big one, and just look at that camera.
      do: [{point: Sharpened, cue: look}]
    - say: The catch is that noise gets louder too.

  # 8. Edges: the Sobel kernels
  - - say: Remember that climb from dark hair to bright sky?
    - say: That's an edge, and this kernel hunts for them.
      do: [{point: Sobel x}, {scene: step}]
    - say: It takes the pixels on the right, and subtracts the pixels on the left.
    - say: On flat ground, the two sides cancel, and we get zero.
      do: [{stops: 1}]
    - say: But where dark meets bright, the answer leaps up to 32.
      do: [{stops: 2}]
    - say: Past the edge, it falls silent again.
      do: [{stops: 1}]
    - say: So vertical edges light up, like the tripod and the tower.
      do: [{point: Vertical edges}]
    - say: Turn the kernel on its side, and it finds horizontal edges instead.
      do: [{point: Sobel y}, {point: Horizontal edges, cue: finds}]
    - say: Combine the two, and you have the outline that we saw at the start.
      do: [{write: 'G = \sqrt{G_x^2 + G_y^2}'}]

  # 9. Padding keeps the size
  - - say: Did you notice that our image shrank earlier?
    - say: Five pixels across became three, because the kernel can't hang over the border.
    - say: The fix is called padding, and the simplest kind is a frame of zeros.
      do: [{point: Input with a border of zeros}, {scene: padded}]
    - say: Now the kernel can sit right on the corner pixel, and travel along the whole top row.
      do: [{stops: 5}]
    - say: Five pixels go in, and five come out.
      do: [{point: Output of the same size}]

  # 10. Stride and output size
  - - say: Sometimes, though, we want a smaller image.
      do: [{scene: strided}]
    - say: So we take bigger steps, and the size of the step is called the stride.
      do: [{point: The stride is the number of pixels}]
    - say: With a stride of 2, the kernel skips every other position, and stops only four times.
      do: [{point: Stride 2 makes four stops}, {stops: 4}]
    - say: This formula predicts the size, by counting the steps that fit, plus one for the start.
      do: [{point: Formula}]
    - say: We have 5 pixels, no padding, a kernel of 3 and a stride of 2.
      do: [{write: '\left\lfloor \frac{5 + 2 \cdot 0 - 3}{2} \right\rfloor + 1 = 2'}]
    - say: That gives 2 pixels each way, just as we found.
      do: [{point: Output}]

  # 11. Convolution or cross-correlation?
  - - say: Now, I have a small confession.
    - say: A mathematician would call what we've been doing cross-correlation.
      do: [{point: Cross-correlation}, {write: '\sum_{m,n} K(m,n)\, I(i+m,\, j+n)'}]
    - say: True convolution flips the kernel first, left to right and top to bottom.
      do: [{point: Convolution}]
    - say: In the equation, the plus signs simply turn into minus signs.
      do: [{write: '\sum_{m,n} K(m,n)\, I(i \textcolor{#ea580c}{-} m,\, j \textcolor{#ea580c}{-} n)'}]
    - say: For a symmetric kernel, like our blur, it makes no difference at all.
    - say: Deep learning skips the flip, and keeps the name anyway.

  # 12. Networks that learn their kernels
  - - say: So far, we've picked every weight ourselves.
    - say: Each kernel makes its own map, which lights up wherever its pattern appears.
      do: [{point: Feature maps}]
    - say: But which nine numbers would find a face?
    - say: No single kernel can, so a convolutional neural network stacks them in layers.
      do: [{point: A convolutional neural network (CNN) learns}]
    - say: It starts with random weights, and nudges them after every mistake.
    - say: The first layer usually discovers edge detectors, all by itself.
      do: [{draw: [{type: arrow, source: Pixels, target: Edges}]}]
    - say: Later layers combine the edges into parts, and the parts into whole objects.
      do:
        - {draw: [{type: arrow, source: Edges, target: Parts}], cue: edges}
        - {draw: [{type: arrow, source: Parts, target: Objects}], cue: whole}

  # 13. Recap
  - - say: So that's convolution, where you multiply, add and slide.
      do:
        - {point: Convolution repeats three steps}
        - draw:
            - {type: arrow, source: Multiply, target: Add}
            - {type: arrow, source: Add, target: Slide}
            - {type: arrow, source: Slide, target: Multiply}
    - say: Average the neighbours, and you blur.
      do: [{point: Blur}]
    - say: Subtract them from a boosted centre, and you sharpen.
      do: [{point: Sharpen}]
    - say: Compare one side with the other, and you find edges.
      do: [{point: Find edges}]
    - say: And if you let the computer choose the weights, it can learn to see.
    - say: That's not bad for nine numbers.
    - say: Now, what would you like to ask?
