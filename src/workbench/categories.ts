import { CATEGORIES, type Category } from '../domain/gown/gown.ts';
import { CATEGORY_OPTIONS } from '../domain/gown/options/categories.ts';

interface CategoryCard {
  category: Category;
  label: string;
  description: string;
  picture: string;
}

export const CATEGORY_CARDS: readonly CategoryCard[] = CATEGORIES.map((category) => {
  const { label, description } = CATEGORY_OPTIONS[category];
  return { category, label, description, picture: `/images/category-${category}.webp` };
});
