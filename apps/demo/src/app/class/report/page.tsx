import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ReportPage } from '../../../class/report-page.js';

export const metadata: Metadata = {
  title: 'Class report',
  description: 'Who has finished a list of words, and which were hard.',
  robots: { index: false },
};

export default function ClassReportPage(): ReactElement {
  return <ReportPage />;
}
