export const REPORT_CATEGORIES = [
  'image-quality',
  'style-mismatch',
  'no-changes',
  'wrong-colors',
  'proportion',
  'missing-elements',
  'technical-error',
  'other',
] as const;
export type ReportCategory = (typeof REPORT_CATEGORIES)[number];

export const REPORT_LABELS: Record<ReportCategory, string> = {
  'image-quality': 'Image Quality Issue',
  'style-mismatch': "Style Doesn't Match Prompt",
  'no-changes': 'No Changes Applied',
  'wrong-colors': 'Wrong Colors/Fabric',
  proportion: 'Proportion/Fit Issues',
  'missing-elements': 'Missing Design Elements',
  'technical-error': 'Technical Error',
  other: 'Other Issue',
};

/** For the first message of any ticket. */
export const MAX_REPORT_LENGTH = 2000;
