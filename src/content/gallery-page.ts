export const GALLERY_PAGE = {
  title: 'The Lookbook',
  lead: 'Every gown here was drawn in our studio, on figures of many sizes. Try one on just as it is, then make it your own.',
  empty: {
    title: 'No gown here is both',
    text: 'Loosen a filter, or describe the one you have in mind and we will draw it.',
  },
} as const;
