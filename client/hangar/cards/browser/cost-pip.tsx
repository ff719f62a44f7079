export const CostPip = ({ cost }: { cost: number | undefined }) => (
  <span className="cost-pip">
    <span className="for-readers">Cost </span>
    {cost ?? '–'}
  </span>
);
