import type { Article } from '../article.ts';

export const HOW_IT_WORKS: Article = {
  eyebrow: 'How it works',
  title: 'From one photo to your gown',
  lead: 'Five steps in the studio, and then a conversation with the people who will make it.',
  sections: [
    {
      id: 'upload',
      title: 'Upload',
      look: 'minimalist-chic',
      blocks: [
        'Begin with one full-length photo, or choose a figure of your height, size and skin tone. For the truest drawing:',
        {
          list: [
            'Stand facing the camera, with your head and feet in the frame.',
            'Wear something close-fitting, and hold your arms a little away from your sides.',
            'Have the camera at waist height, in even light.',
          ],
        },
      ],
    },
    {
      id: 'try-on',
      title: 'Instant Try-On',
      look: 'classic-elegance',
      blocks: [
        'Choose a wedding dress, an evening gown or a cocktail dress. Then describe it, show us photos you love, or take the quiz.',
        'With a free account, the gown is drawn on your own device, front and back. The first drawing takes longest, as the studio is downloaded.',
      ],
    },
    {
      id: 'tweaks',
      title: 'Style Tweaks',
      look: 'royal-splendor',
      blocks: [
        'Ask as you would at a fitting: “add long sleeves”, “lower the back”, “a shorter train”. Or choose from pictures.',
        'If you are unsure of the shape, start with [our guide to silhouettes](/blog/choosing-a-silhouette).',
      ],
    },
    {
      id: 'fabric',
      title: 'Fabric Swap',
      look: 'vintage-charm',
      blocks: [
        'The same cut is another dress in another cloth. Try twelve, from crisp mikado to floating chiffon, on the bodice and the skirt separately.',
        '[Our guide to fabrics](/blog/choosing-a-fabric) says how each one hangs and takes the light.',
      ],
    },
    {
      id: 'render',
      title: 'Final Render',
      look: 'timeless-beauty',
      blocks: [
        'Set the gown in a scene, save the picture and ask those you trust. It is [a preview, not a photograph](/ai-disclaimer), and behind it is an exact record of every choice you made.',
        'On [a paid plan](/pricing), Get Quote sends that design to our designers, who answer with a price and a delivery date. Nothing is charged until you accept, and nothing is cut until you confirm your measurements and approve the drawings. You follow it all under [My Orders](/dashboard/orders).',
      ],
    },
  ],
};
